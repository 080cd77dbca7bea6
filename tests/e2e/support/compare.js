import { expect, expectAccessible } from '.';

/** A product's slug, by its name. */
export const FOUR = {
	'Harbour Parka': 'harbour-parka',
	Hoodie: 'hoodie',
	'Ribbed Vase': 'ribbed-vase',
	Beanie: 'beanie',
};

export const CARDS_ROUTE = /wishlist\/cards/;

export const compareButton = ( page, name = '' ) =>
	page.getByRole( 'button', { name: new RegExp( `^Compare ?: ${ name }` ) } );
export const shortcut = ( page ) =>
	page.getByRole( 'navigation', { name: 'Comparison' } ).getByRole( 'link' );
export const columns = ( page ) => page.getByRole( 'columnheader' );
export const viewed = ( page ) =>
	page.locator( '[data-vitrin=recently-viewed]' );
export const viewedNames = ( page ) =>
	viewed( page ).locator( '.vitrin-card__title' );

export const idsOf = ( shop, skus ) =>
	shop.php( `return array_map( 'id_of', $input );`, skus );

/** Gives the browser a list, oldest first. The page must be the shop's. */
export const storeList = ( page, list, ids ) =>
	page.evaluate(
		( [ name, each ] ) =>
			each.forEach( ( id, time ) =>
				localStorage.setItem(
					`vitrin_${ name }:${ id }`,
					`${ id } ${ time + 1 }`
				)
			),
		[ list, ids ]
	);

export const storedList = ( page, list ) =>
	page.evaluate(
		( prefix ) =>
			Object.keys( localStorage )
				.filter( ( name ) => name.startsWith( prefix ) )
				.map( ( name ) => Number( name.slice( prefix.length ) ) )
				.sort( ( a, b ) => a - b ),
		`vitrin_${ list }:`
	);

/** On a phone: picks four products, is refused a fifth, and reads the table. She has then viewed all five. */
export async function compareFour( page ) {
	for ( const [ at, slug ] of Object.values( FOUR ).entries() ) {
		await page.goto( `/product/${ slug }/` );
		await compareButton( page ).tap();
		await expect( shortcut( page ) ).toHaveText( `Compare (${ at + 1 })` );
	}
	await page.goto( '/product/belt/' );
	await compareButton( page ).tap();
	await expect( page.getByRole( 'alert' ) ).toContainText(
		'You can compare up to 4 products. Remove one to make room.'
	);
	await expect( compareButton( page ) ).toHaveAttribute(
		'aria-pressed',
		'false'
	);
	await expect( viewedNames( page ) ).toHaveText(
		Object.keys( FOUR ).reverse()
	);
	await expectAccessible( page, 'body' );

	await page.goto( '/shop/' );
	await shortcut( page ).tap();
	await expect( columns( page ) ).toHaveText( Object.keys( FOUR ) );
	await expectAccessible( page, 'body' );
	expect(
		await page.evaluate( () => document.documentElement.scrollWidth )
	).toBe( 390 );
}
