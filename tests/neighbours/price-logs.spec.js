import { expect, test } from './support';

/** Moves all that the two plugins have logged some days back, since they go by the real clock. */
const AGE = `
	$back = fn( $time ) => $time - $input['days'] * DAY_IN_SECONDS;
	global $wpdb;
	foreach ( $wpdb->get_results( "SELECT * FROM $wpdb->postmeta WHERE meta_key IN ( '_wc_price_history', '_iwo_price_lowest', '_iwo_price_log', '_iwo_price_last_change', 'timestamp' )" ) as $row ) {
		$value = maybe_unserialize( $row->meta_value );
		update_metadata_by_mid( 'post', $row->meta_id, match ( $row->meta_key ) {
			'_wc_price_history' => array_combine( array_map( $back, array_keys( $value ) ), $value ),
			'timestamp' => $back( $value ),
			default => [ 'timestamp' => $back( $value['timestamp'] ) ] + $value,
		} );
	}
	foreach ( $wpdb->get_results( "SELECT * FROM $wpdb->posts WHERE post_type = 'iw_omnibus_price_log' OR post_title = 'Logged'" ) as $post ) {
		$dates = array_map( fn( $date ) => gmdate( 'Y-m-d H:i:s', $back( strtotime( "$date UTC" ) ) ), wp_array_slice_assoc( (array) $post, [ 'post_date', 'post_date_gmt' ] ) );
		$wpdb->update( $wpdb->posts, $dates, [ 'ID' => $post->ID ] );
	}`;

/** Each change after 25 days at 100, and for how many days it stood. */
const CHANGES = [
	[ { sale_price: '70' }, 7 ],
	[ { sale_price: '' }, 5 ],
	[ { regular_price: '64' }, 4 ],
	[ { regular_price: '120' }, 3 ],
	[ { sale_price: '48' }, 2 ],
];

for ( const [ title, slug, name, options ] of [
	[ 'Omnibus', 'omnibus', 'Omnibus', {} ],
	[
		'Omnibus after its migration',
		'omnibus',
		'Omnibus',
		{ iworks_omnibus_data_migration_v3: 'migrated' },
	],
	[ 'WC Price History', 'wc-price-history', 'WC Price History', {} ],
] ) {
	test( `the prices that ${ title } logged before Vitrin came give a running sale its prior price`, async ( {
		page,
		shop,
		shopper,
		beside,
	} ) => {
		await shop.options( options );
		await beside( slug );
		const ids = await shop.php(
			`$props = [ 'regular_price' => '100' ];
			$ids   = [ make_product( $props + [ 'name' => 'Logged', 'slug' => 'logged' ] ), make_variable( [ $props ], [ 'name' => 'Logged' ] ) ];
			wp_update_post( [ 'ID' => $ids[0] ] );
			${ AGE }
			return [ $ids[0], wc_get_product( $ids[1] )->get_children()[0] ];`,
			{ days: 25 }
		);
		for ( const [ props, days ] of CHANGES ) {
			// The same calls, in the same order, as the product screen makes.
			await shop.php(
				`[ $simple, $variation ] = $input['ids'];
				wp_update_post( [ 'ID' => $simple ] );
				change_product( $simple, $input['props'] );
				change_product( $variation, $input['props'] );
				do_action( 'woocommerce_save_product_variation', $variation, 0 );
				${ AGE }`,
				{ ids, props, days }
			);
		}
		// Vitrin's history begins only now.
		await shop.php(
			`$history = Vitrin\\Plugin::subject( Vitrin\\Pricing\\PricingSubject::class )->history;
			array_map( $history->forget( ... ), $input );
			$history->record( $input );`,
			ids
		);

		const screen =
			'/wp-admin/edit.php?post_type=product&page=vitrin-prices';
		await shopper.logIn();
		await page.goto( `${ screen }&tab=earlier` );
		await page
			.getByRole( 'button', { name: `Import from ${ name }` } )
			.click();
		await expect( page.locator( '.vitrin-prices' ) ).toContainText(
			'Imported by'
		);

		await page.goto( `${ screen }&s=Logged` );
		// The migrated Omnibus logs no regular price of a variation, which the screen warns of.
		const ofVariation = title.includes( 'migration' ) ? '70' : '64';
		await expect(
			page.locator( '.vitrin-prices td:nth-child(2)' )
		).toHaveText( [
			new RegExp( `Lowest price before the sale: ${ ofVariation },00` ),
			/Reduced by 25%.*: 64,00/,
		] );

		await shopper.visitProduct( 'logged' );
		await expect(
			page.locator( '[data-shows=lowestPrice]' ).first()
		).toHaveText( /30 days before the sale: 80,00\skr$/ );
	} );
}
