import { expect, expectAccessible } from '.';

/** Gives the red and the blue hoodie a gallery, and returns the images' IDs. */
export const giveGalleries = ( shop ) =>
	shop.php(
		`$more = get_posts( [ 'post_type' => 'attachment', 'numberposts' => 3, 'fields' => 'ids', 'orderby' => 'ID' ] );
		foreach ( [ 'red' => [ $more[0], $more[1] ], 'blue' => [ $more[2] ] ] as $color => $ids ) {
			change_product( id_of( "woo-hoodie-$color" ), [ 'gallery_image_ids' => $ids ] );
			$all[ $color ] = [ (int) wc_get_product( id_of( "woo-hoodie-$color" ) )->get_image_id(), ...$ids ];
		}
		return $all;`
	);

export const slidesIn = ( root ) =>
	root
		.locator( '.vitrin-gallery__slide' )
		.evaluateAll( ( slides ) =>
			slides.map( ( { dataset } ) => Number( dataset.image ) )
		);

/** On a phone: each colour brings its own pictures, which can be leafed through. */
export async function chooseColors( shopper, { red, blue } ) {
	const { page } = shopper;
	await shopper.visitProduct( 'hoodie' );
	const own = await slidesIn( page );

	await shopper.option( 'Red' ).tap();
	await expect.poll( () => slidesIn( page ) ).toEqual( red );
	await page.getByRole( 'button', { name: 'Next image' } ).tap();
	await expect( page.locator( '.vitrin-gallery__counter' ) ).toHaveText(
		'2 / 3'
	);
	await expectAccessible( page, 'main' );

	await shopper.option( 'Blue' ).tap();
	await expect.poll( () => slidesIn( page ) ).toEqual( blue );
	await shopper.option( 'Green' ).tap();
	await expect.poll( () => slidesIn( page ) ).toEqual( own );
	await expect( page.locator( '.vitrin-gallery__counter' ) ).not.toHaveText(
		/^1 /
	);
}
