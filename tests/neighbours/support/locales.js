import { expect } from '@playwright/test';
import { englishOn } from '../../e2e/support/english';

/** Each text, label and announcement of Vitrin's, without screen readers' copies of prices. */
export const textsOn = ( page ) =>
	page.evaluate( () =>
		[
			...document.querySelectorAll(
				':is([class*=wp-block-vitrin], .vitrin-overlay, .vitrin-toast, .a11y-speak-region) :not(script, style), .a11y-speak-region'
			),
		]
			.filter(
				( element ) =>
					! element.closest( '.wp-block-vitrin-locale-switcher' )
			)
			.flatMap( ( element ) => [
				...[ 'aria-label', 'title', 'placeholder' ].map( ( name ) =>
					element.getAttribute( name )
				),
				...[ ...element.childNodes ].map(
					( node ) =>
						node.nodeType === node.TEXT_NODE && node.data.trim()
				),
			] )
			.filter( Boolean )
	);

/** The names that the fixtures have translated. The product "Any Size" is not among them. */
const TRANSLATED =
	/Harbour Parka|Ribbed Vase|Glass Bud Vase|Milk Bottle|(?<!Any )\b(Size|Color)\b|trpst|trp-gettext/;

export async function expectSwedish( page ) {
	expect( await englishOn( page ) ).toEqual( [] );
	expect(
		( await textsOn( page ) ).filter( ( text ) => TRANSLATED.test( text ) )
	).toEqual( [] );
}

export async function expectNoKronor( page ) {
	expect(
		( await textsOn( page ) ).filter( ( text ) =>
			/\bkr\b|SEK/.test( text )
		)
	).toEqual( [] );
}

/** Chooses in the header's switcher, and waits for the page that it leads to. */
export async function switchTo( page, name ) {
	const menu = page.locator( '.vitrin-switcher-menu' );
	await menu.locator( 'summary' ).click();
	await Promise.all( [
		page.waitForEvent( 'load' ),
		menu.getByRole( 'link', { name } ).click(),
	] );
}

export const suggested = async ( page, query, root = '', more = '' ) =>
	(
		await (
			await page.request.get(
				`${ root }/wp-json/vitrin/v1/search?query=${ encodeURIComponent( query ) }${ more }`
			)
		).json()
	).suggestions;

export const card = ( page, name ) =>
	page.locator( 'main .vitrin-card', { hasText: name } ).first();

/** Runs what the index has queued, as the background would. */
export const indexed = ( shop ) =>
	shop.php(
		`Vitrin\\Plugin::subject( Vitrin\\Indexing\\IndexingSubject::class )->indexer->work( 100 );`
	);
