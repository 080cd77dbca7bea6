import { readFileSync } from 'node:fs';

const source = readFileSync( 'languages/vitrin-sv_SE.po', 'utf8' ).replaceAll(
	'"\n"',
	''
);
const asPattern = ( text ) =>
	new RegExp(
		`^${ text.replace( /[.*+?^()[\]{}|\\]/g, '\\$&' ).replace( /%(\d\$)?[sd]/g, '.+' ) }$`
	);

/** Each of our strings that reads otherwise in Swedish. */
const ENGLISH = [
	...source.matchAll(
		/^msgid (".+")\n(?:msgid_plural (".+")\n)?msgstr(?:\[0\])? (".+")/gm
	),
]
	.filter(
		( [ , one, , swedish ] ) => one !== swedish && /[a-z]{2}/.test( one )
	)
	.flatMap( ( [ , ...forms ] ) => forms.slice( 0, 2 ).filter( Boolean ) )
	.map( ( text ) => asPattern( JSON.parse( text ) ) );

/** Some words are both, such as "Filter". */
const isSwedish = ( text ) => source.includes( `msgstr "${ text }"` );

/** A label that never reached the catalogue, such as a library's, gives itself away by these. */
const TELLTALE =
	/\b(add|remove|close|open|show|next|previous|slide|loading|your|cart|search)\b/i;

/** The texts and labels inside Vitrin's markup that are English. */
export async function englishOn( page ) {
	const texts = await page.evaluate( () =>
		[
			...document.querySelectorAll(
				':is([class*=wp-block-vitrin], .vitrin-overlay, .vitrin-toast) :not(script, style)'
			),
		]
			// WooCommerce's own have no Swedish here.
			.filter(
				( element ) =>
					! element.closest(
						'#reviews, .shop_attributes, .vitrin-login__form, .screen-reader-text, .stock'
					)
			)
			.flatMap( ( element ) => [
				...[
					'aria-label',
					'aria-roledescription',
					'title',
					'placeholder',
				].map( ( name ) => element.getAttribute( name ) ),
				...[ ...element.childNodes ].map(
					( node ) =>
						node.nodeType === node.TEXT_NODE && node.data.trim()
				),
			] )
			.filter( Boolean )
	);
	return [ ...new Set( texts ) ].filter(
		( text ) =>
			! isSwedish( text ) &&
			( TELLTALE.test( text ) ||
				ENGLISH.some( ( pattern ) => pattern.test( text ) ) )
	);
}
