/** A Content Security Policy may allow only the scripts that carry the nonce of the page's own response. */

/** Empty for a page without such a policy. */
export const nonceOf = ( page = document ) =>
	page.querySelector< HTMLElement >( 'script[nonce]' )?.nonce ?? '';

/** Gives this page's nonce to the scripts of fetched HTML that carry their own response's, and to no others. */
export function renewNonces( fetched: Document ): Document {
	const theirs = nonceOf( fetched );
	for ( const script of theirs ? fetched.scripts : [] ) {
		if ( script.nonce === theirs ) {
			script.setAttribute( 'nonce', nonceOf() );
		}
	}
	return fetched;
}
