/** The only script that runs before `load`. It decides when each feature is fetched. */
import { confirmedSummary, paintCartButtons } from '../../shared/cart-summary';
import { closest } from '../../shared/clicks';
import { readConfig } from '../../shared/config';
import type { Feature } from '../../shared/features';
import { noteViews } from '../../shared/product-views';
import { storedKeys } from '../../shared/stored-lists';
import type { ListName } from '../../shared/stored-lists';
import { ACTION, FIRST_ANSWERS, handleActions, promoteLinks } from './actions';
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

// A prerendered page may never be shown, so nothing starts until it is.
const shown = after(
	document,
	'prerenderingchange',
	! ( document as { prerendering?: boolean } ).prerendering
);

let wake = () => {};
const awake = new Promise< void >( ( resolve ) => ( wake = resolve ) );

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
		() => delete element.dataset.vitrinDue
	);
}

const whenIdle = ( work: () => unknown ) =>
	'requestIdleCallback' in window
		? window.requestIdleCallback( work, { timeout: IDLE_TIMEOUT } )
		: setTimeout( work );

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
	const plans = readConfig().features;
	promoteLinks( root );
	root.querySelectorAll< HTMLElement >( '[data-vitrin]' ).forEach(
		async ( element ) => {
			if ( seen.has( element ) || lacksItems( element ) ) {
				return;
			}
			seen.add( element );
			const { vitrin: name = '', vitrinWhen: when } = element.dataset;
			element.dataset.vitrinDue = '';
			if ( when === 'intent' ) {
				for ( const intent of [ 'pointerover', 'focusin' ] ) {
					element.addEventListener( intent, () => mount( element ) );
				}
				return;
			}
			await loaded;
			if ( when === 'visible' ) {
				return inView.observe( element );
			}
			// WordPress's own scripts, React among them, are not fetched for a visitor who does nothing.
			if (
				when !== 'idle' &&
				plans[ name ]?.scripts?.some(
					( handle ) => ! handle.startsWith( 'vitrin-' )
				)
			) {
				await awake;
			}
			whenIdle( () => mount( element ) );
		}
	);
}

window.vitrin = {
	define: ( name, feature ) => void features.set( name, feature ),
	load,
	scan,
	wake,
	has: ( name ) => features.has( name ),
};

handleActions( features );

for ( const sign of [ 'pointermove', 'keydown', 'scroll', 'popstate' ] ) {
	window.addEventListener( sign, wake, true );
}
// A tap on a link leaves the page, and one on a control wakes it after its own answer.
for ( const sign of [ 'pointerdown', 'focusin', 'change' ] ) {
	window.addEventListener(
		sign,
		( event ) => closest( event, `a,${ ACTION }` ) || wake(),
		true
	);
}

function start() {
	scan( document );
	noteViews();
	loaded.then( () => whenIdle( () => load( FIRST_ANSWERS ).catch( wake ) ) );
	// A list may have got its first item in another tab, or before Back.
	window.addEventListener( 'storage', () => scan( document ) );
	window.addEventListener( 'pageshow', () => scan( document ) );

	paintCartButtons( confirmedSummary() ?? {} );
}

// An optimiser may have moved this script to the head, and taken its `defer` away.
after( document, 'DOMContentLoaded', document.readyState !== 'loading' )
	.then( () => shown )
	.then( start );
