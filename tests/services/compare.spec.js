import { PHONE, expect, test } from '../e2e/support';
import { columns, compareFour } from '../e2e/support/compare';

test( 'two shoppers compare, and see what they have viewed, on the same cached pages', async ( {
	shop,
	newShopper,
} ) => {
	test.slow();
	const first = ( await newShopper( PHONE ) ).page;
	await compareFour( first );

	// The second starts with nothing of the first's, or her counts would be wrong.
	const second = ( await newShopper( PHONE ) ).page;
	const hits = [];
	second.on( 'response', ( response ) => {
		if ( new URL( response.url() ).pathname.startsWith( '/product/' ) ) {
			hits.push( Number( response.headers()[ 'x-hits' ] ) );
		}
	} );
	await compareFour( second );
	expect( hits ).toHaveLength( 5 );
	expect( hits ).not.toContain( 0 );

	// No purge follows a change of weight, so the comparison itself must not be kept.
	const weigh = ( weight ) =>
		shop.php(
			`$id = id_of( 'ribbed-vase' ); $before = wc_get_product( $id )->get_weight();
			change_product( $id, [ 'weight' => $input ] ); return $before;`,
			weight
		);
	const before = await weigh( '77' );
	try {
		await second.goto( first.url() );
		await expect( columns( second ) ).toHaveCount( 4 );
		await expect( second.getByRole( 'table' ) ).toContainText( '77 kg' );
	} finally {
		await weigh( before );
	}
} );
