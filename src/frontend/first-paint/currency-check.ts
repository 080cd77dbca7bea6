/** Inlined in the head. See `includes/storefront/Switcher/CachedCurrency.php`. */
import { readCookie } from '../../shared/browser-storage';

const page = document.querySelector< HTMLMetaElement >(
	'meta[name=vitrin-currency]'
);
let isLeaving = false;

function check() {
	const { cookie = '', offered = '', param = '' } = page?.dataset ?? {};
	const wanted = readCookie( cookie );
	const url = new URL( window.location.href );
	// A page that was asked for in this currency, and still came in another, would do so again.
	const wasAsked = url.searchParams.get( 'vitrin-fresh' ) === wanted;
	if (
		! isLeaving &&
		! wasAsked &&
		wanted !== page?.content &&
		offered.split( ' ' ).includes( wanted )
	) {
		isLeaving = true;
		// Nothing of this copy may be painted or tracked.
		window.stop();
		document.documentElement.style.visibility = 'hidden';
		url.searchParams.delete( param );
		url.searchParams.set( 'vitrin-fresh', wanted );
		window.location.replace( url );
	}
}

check();
// A page that was kept for Back or prerendered may be from before a switch.
window.addEventListener( 'pageshow', check );
document.addEventListener( 'prerenderingchange', check );
// The plugin's own request may choose another currency.
new window.PerformanceObserver( ( list ) => {
	if (
		list.getEntries().some( ( { name } ) => name.includes( 'admin-ajax' ) )
	) {
		check();
	}
} ).observe( { type: 'resource' } );
