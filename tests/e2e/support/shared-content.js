import { resolve } from 'node:path';
import { expect, expectAccessible } from '.';

const row = ( tag, ...cells ) =>
	`<tr>${ cells.map( ( cell ) => `<${ tag }>${ cell }</${ tag }>` ).join( '' ) }</tr>`;

/** Its table is wider than a phone. */
const GUIDE = `<!-- wp:paragraph --><p>Body measurements, in centimetres.</p><!-- /wp:paragraph -->
<!-- wp:table --><figure class="wp-block-table"><table class="has-fixed-layout"><thead>${ row( 'th', 'Size', 'Chest', 'Waist', 'Hip', 'Sleeve length', 'Inside leg' ) }</thead><tbody>${ row( 'td', 'Small', '88–94', '74–80', '90–96', '61', '79' ) }${ row( 'td', 'Medium', '95–101', '81–87', '97–103', '63', '81' ) }</tbody></table></figure><!-- /wp:table -->
<!-- wp:heading {"level":3} --><h3 class="wp-block-heading">How to measure</h3><!-- /wp:heading -->
<!-- wp:columns {"isStackedOnMobile":false} --><div class="wp-block-columns is-not-stacked-on-mobile"><!-- wp:column --><div class="wp-block-column"><!-- wp:image --><figure class="wp-block-image"><img src="PICTURE?guide" alt="Where to measure"/></figure><!-- /wp:image --></div><!-- /wp:column --><!-- wp:column --><div class="wp-block-column"><!-- wp:paragraph --><p>Keep the tape level, and not too tight.</p><!-- /wp:paragraph --></div><!-- /wp:column --></div><!-- /wp:columns -->`;

/** Runs PHP that can use tests/support/shared-content.php. */
export const withShared = ( shop, code, input ) =>
	shop.php(
		`require '${ resolve( 'tests/support/shared-content.php' ) }'; ${ code }`,
		input
	);

/** Gives clothing a size guide and the brand Norrsken a tab, and returns the guide's ID. */
export const share = ( shop ) =>
	withShared(
		shop,
		`remove_shared();
		make_shared( 'Care', 'Wash cold.', [ 'brands' => [ term_id( 'Norrsken', 'product_brand' ) ] ] );
		return make_shared(
			'Clothing sizes',
			str_replace( 'PICTURE', wp_make_link_relative( get_the_post_thumbnail_url( id_of( 'fell-knit' ) ) ), $input ),
			[ 'kind' => 'size-guide', 'categories' => [ term_id( 'Clothing', 'product_cat' ) ] ]
		);`,
		GUIDE
	);

export const guideLink = ( root ) =>
	root.getByRole( 'button', { name: 'Size guide' } );

export const guide = ( page ) =>
	page.getByRole( 'dialog', { name: 'Clothing sizes' } );

/** On a phone: the guide opens from the size picker, and Back closes it with the choice kept. */
export async function readGuide( shopper ) {
	const { page } = shopper;
	const fetched = [];
	page.on( 'request', ( request ) => fetched.push( request.url() ) );
	await shopper.visitProduct( 'harbour-parka' );
	await shopper.option( 'Medium' ).tap();
	await expect( guideLink( page ) ).toHaveCount( 1 );
	expect(
		fetched.filter( ( url ) => /size-guide|\?guide/.test( url ) )
	).toEqual( [] );

	await guideLink( shopper.form ).tap();
	await expect(
		guide( page ).getByRole( 'cell', { name: '95–101' } )
	).toBeInViewport( { ratio: 1 } );
	const table = guide( page ).getByRole( 'group', { name: 'Table' } );
	await table.evaluate( ( box ) => box.scrollBy( 1000, 0 ) );
	for ( const name of [ 'Medium', '81' ] ) {
		await expect(
			table.getByRole( 'cell', { name, exact: true } )
		).toBeInViewport( { ratio: 0.9 } );
	}
	await expectAccessible( page, 'dialog[open]' );

	await page.goBack();
	await expect( guide( page ) ).toBeHidden();
	await expect( shopper.option( 'Medium' ) ).toBeChecked();
	await page.getByText( 'Care', { exact: true } ).tap();
	await expect( page.getByText( 'Wash cold.' ) ).toBeVisible();
	await expectAccessible( page, 'main' );
}
