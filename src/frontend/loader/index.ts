/** The only script that runs before `load`. It decides when each feature is fetched. */
import {
	cookieHash,
	paintCartButtons,
	storedSummary,
} from '../../shared/cart-summary';
import { readConfig } from '../../shared/config';
import type { Feature } from '../../shared/features';
import { noteViews } from '../../shared/product-views';
import { storedKeys } from '../../shared/stored-lists';
import type { ListName } from '../../shared/stored-lists';
import { handleActions, promoteLinks } from './actions';
import { fetchFeature } from './fetch-feature';

const IDLE_TIMEOUT = 500;

const features = new Map< string, Feature >();
const seen = new WeakSet< Element >();

const after = ( target: EventTarget, event: string, isPast: boolean ) =>
	new Promise( ( resolve ) =>
		isPast ? resolve( null ) : target.addEventListener( event, resolve )
	);

const loaded = after( window, 'load', document.readyState === 'complete' );

// The config counts on the page's deferred scripts, and they have run by DOMContentLoaded.
const parsed = Promise.race( [
	after( document, 'DOMContentLoaded', false ),
	loaded,
] );

async function load( name: string ): Promise< Feature > {
	if ( ! features.has( name ) ) {
		await parsed;
		await fetchFeature( readConfig(), name );
	}
	const feature = features.get( name );
	if ( ! feature ) {
		throw new Error( `Vitrin: this page has no feature “${ name }”.` );
	}
	return feature;
}

function mount( element: HTMLElement ) {
	load( element.dataset.vitrin ?? '' ).then(
		( feature ) => feature.mount?.( element ),
		// The markup works without it.
		() => {}
	);
}

const inView = new IntersectionObserver(
	( entries ) =>
		entries.forEach( ( { isIntersecting, target } ) => {
			if ( isIntersecting ) {
				inView.unobserve( target );
				mount( target as HTMLElement );
			}
		} ),
	{ rootMargin: '200px' }
);

/** An element with `data-vitrin-stored` waits until that list has an item, other than the one in `data-own`. */
const lacksItems = ( { dataset: { vitrinStored, own } }: HTMLElement ) =>
	vitrinStored &&
	storedKeys( vitrinStored as ListName ).every( ( key ) => key === own );

function scan( root: ParentNode ) {
	promoteLinks( root );
	root.querySelectorAll< HTMLElement >( '[data-vitrin]' ).forEach(
		async ( element ) => {
			if ( seen.has( element ) || lacksItems( element ) ) {
				return;
			}
			seen.add( element );
			if ( element.dataset.vitrinWhen === 'intent' ) {
				for ( const intent of [ 'pointerover', 'focusin' ] ) {
					element.addEventListener( intent, () => mount( element ) );
				}
				return;
			}
			await loaded;
			if ( element.dataset.vitrinWhen === 'visible' ) {
				inView.observe( element );
			} else if ( 'requestIdleCallback' in window ) {
				window.requestIdleCallback( () => mount( element ), {
					timeout: IDLE_TIMEOUT,
				} );
			} else {
				setTimeout( () => mount( element ) );
			}
		}
	);
}

window.vitrin = {
	define: ( name, feature ) => void features.set( name, feature ),
	load,
	scan,
};

handleActions( load );

function start() {
	scan( document );
	noteViews();
	// A list may have got its first item in another tab, or before Back.
	window.addEventListener( 'storage', () => scan( document ) );
	window.addEventListener( 'pageshow', () => scan( document ) );

	// Show the stored cart summary at once, if WooCommerce's cookie confirms it and it is in this page's language and currency.
	const summary = storedSummary();
	if (
		summary &&
		summary.hash === cookieHash() &&
		summary.context === readConfig().context?.key
	) {
		paintCartButtons( summary );
	}
}

// An optimiser may have moved this script to the head, and taken its `defer` away.
after( document, 'DOMContentLoaded', document.readyState !== 'loading' ).then(
	start
);
