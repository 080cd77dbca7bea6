/**
 * Runs in a page that was made before Vitrin was updated, in place of any script of the new build: see `guardScripts`
 * in webpack.config.mjs. Such a page's links and forms still work, and each leads to a new page.
 */
import { readConfig } from '../../shared/config';

const PARAMETER = 'vitrin-outdated';

/** Opens the page anew, at an address that no page cache has the old copy for. */
function renew() {
	const url = new URL( window.location.href );
	const build = readConfig().build ?? '1';
	// A cache that ignores the parameter has answered with the old page again.
	if ( url.searchParams.get( PARAMETER ) !== build ) {
		url.searchParams.set( PARAMETER, build );
		window.location.replace( url );
	}
}

if ( Object.hasOwn( window, 'vitrin' ) ) {
	// The shopper may be reading or typing, so wait until the loader says that a button could not do without its script.
	document
		.getElementById( 'vitrin-failed' )
		?.addEventListener( 'beforetoggle', renew );
} else {
	// The loader itself did not run, so the page has only just come from a cache.
	renew();
}
