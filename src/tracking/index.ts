/** The reporter: it turns the collector's signals into GA4 events. */
import type { Events } from '../shared/events';
import { jQueryOn } from '../shared/jquery';
import { reportCart, reportChanges, reportSaved } from './cart';
import { beginCheckout, followCheckout } from './checkout';
import { followClick } from './clicks';
import {
	loadTagManager,
	logFault,
	noteSeen,
	report,
	reportSearch,
	reportSeen,
} from './data-layer';
import { learn, listed } from './items';
import type { Item } from './items';
import { keep, recall } from './settings';
import { UNREPORTED } from './signals';
import type { Signal } from './signals';

type Variation = { vitrin_item?: Item } | null;

let viewedId: number | undefined;

const safely =
	< Args extends unknown[] >( task: ( ...args: Args ) => void ) =>
	( ...args: Args ) => {
		try {
			task( ...args );
		} catch ( error ) {
			logFault( error );
		}
	};

/** The page has reported the variation that it opened on, and two events may tell of one choice. */
function viewVariation( variation: Variation ) {
	const item = variation?.vitrin_item;
	if ( item && item.internal_id !== viewedId ) {
		viewedId = item.internal_id;
		learn( item );
		report( 'view_item', { items: [ item ] } );
	}
}

function reportPage( json = '' ) {
	const { event, ecommerce, search_term: term } = JSON.parse( json );
	if ( event === 'search' ) {
		return reportSearch( term );
	}

	ecommerce.items.forEach( learn );
	if ( event === 'view_item' ) {
		viewedId = ecommerce.items[ 0 ].internal_id;
	} else if ( event === 'begin_checkout' ) {
		beginCheckout( ecommerce );
	}
	report( event, ecommerce );
}

function follow( signal: Signal ) {
	const { type, json, event } = signal;
	const detail = < Name extends keyof Events >() =>
		( event as CustomEvent< Events[ Name ] > ).detail;

	if ( type === 'page' ) {
		reportPage( json );
	} else if ( type === 'seen' ) {
		noteSeen( listed( signal ) );
	} else if ( json && type.endsWith( 'click' ) ) {
		followClick( signal );
	} else if ( ! event ) {
		// The rest mean nothing on a later page.
	} else if ( type === 'vitrin:variation-changed' ) {
		viewVariation( detail< typeof type >().variation as Variation );
	} else if ( type === 'vitrin:suggestion-chosen' ) {
		reportSearch( detail< typeof type >().query );
	} else if ( type === 'vitrin:wishlist-added' ) {
		reportSaved( detail< typeof type >().id );
	} else if ( type === 'vitrin:overlay-opened' ) {
		if ( detail< typeof type >().id === 'mini-cart' ) {
			reportCart();
		}
	} else {
		followCheckout( event );
	}
}

safely( loadTagManager )();
for ( const name of [
	'wp_listen_for_consent_change',
	'wp_consent_type_defined',
] ) {
	document.addEventListener( name, safely( loadTagManager ) );
}

const earlier = recall< Signal[] >( UNREPORTED );
const waiting = window.vitrinSignals as Signal[];
keep( UNREPORTED, null );
window.vitrinSignals = { push: safely( follow ) };
[
	...( Array.isArray( earlier ) ? earlier : [] ),
	...waiting.splice( 0 ),
].forEach( safely( follow ) );

// Any request may have changed the cart, whoever made it.
safely( reportChanges )();
new PerformanceObserver( safely( reportChanges ) ).observe( {
	type: 'resource',
} );
document.addEventListener( 'vitrin:cart-changed', safely( reportChanges ) );
window.addEventListener( 'pagehide', safely( reportSeen ) );

// WooCommerce's own variation form, and YITH's wishlist.
const classic = jQueryOn( document );
classic?.on(
	'found_variation',
	safely( ( event: unknown, variation: Variation ) =>
		viewVariation( variation )
	)
);
classic?.on(
	'added_to_wishlist',
	safely( ( event: unknown, button?: HTMLElement[] ) =>
		reportSaved( Number( button?.[ 0 ]?.dataset.productId ) )
	)
);

window.vitrin.define( 'tracking', {} );
