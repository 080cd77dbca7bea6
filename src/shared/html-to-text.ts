/** The text of WooCommerce's HTML. A parsed document is inert: nothing in it loads or runs. */
export function htmlToText( html: string ): string {
	const { body } = new window.DOMParser().parseFromString(
		html,
		'text/html'
	);
	body.querySelectorAll(
		'script, style, del, .screen-reader-text, a.button'
	).forEach( ( element ) => element.remove() );
	body.querySelectorAll( 'br, li, p, div' ).forEach( ( element ) =>
		element.before( ' ' )
	);
	return ( body.textContent ?? '' ).replace( /[ \t\r\n]+/g, ' ' ).trim();
}
