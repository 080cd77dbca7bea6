/** The reporter: it turns the collector's signals into GA4 events. */
import type { Events } from '../shared/events';
import { onJQuery, until } from '../shared/late-scripts';
import { choiceIn } from '../shared/saved-items';
import { afterChanges, reportCart, reportChanges, reportSaved } from './cart';
import { noteReplies } from './changes';
import { beginCheckout, finishCheckout, reportMethods } from './checkout';
import { followClick } from './clicks';
import { collect } from './collect';
import {
	logFault,
	noteSeen,
	report,
	reportSearch,
	reportSeen,
} from './data-layer';
import { learn, listed, withChoice } from './items';
import type { Item } from './items';
import { keep, keepAgain, recall, settings } from './settings';
import { fillIn, isSketch } from './sketches';
import { UNREPORTED } from './signals';
import type { Signal } from './signals';
import { loadTagManager } from './tag-manager';

type Variation = { vitrin_item?: Item } | null;

let viewed = '';

const safely =
	< Args extends unknown[] >( task: ( ...args: Args ) => void ) =>
	( ...args: Args ) => {
		try {
			task( ...args );
		} catch ( error ) {
			logFault( error );
		}
	};

/** The item as its form has it chosen. The quick view's form comes after the page's. */
function asChosen( item: Item ): Item {
	const forms = document.querySelectorAll< HTMLFormElement >(
		`form[data-product_id="${ item.internal_parent }"]`
	);
	return withChoice( item, choiceIn( [ ...forms ].at( -1 ) ) );
}

const identify = ( item?: Item ) =>
	`${ item?.internal_id } ${ item?.item_variant }`;

/** The page has reported the variation that it opened on, and two events may tell of one choice. */
function viewVariation( variation: Variation ) {
	const item = variation?.vitrin_item && asChosen( variation.vitrin_item );
	if ( item && identify( item ) !== viewed ) {
		viewed = identify( item );
		learn( item );
		report( 'view_item', { items: [ item ] } );
	}
}

function reportPage( json = '' ) {
	const {
		event,
		ecommerce,
		search_term: term,
		isRepeat,
		methods,
	} = JSON.parse( json );
	if ( event === 'search' ) {
		return reportSearch( term );
	}

	ecommerce.items.forEach( learn );
	if ( event === 'view_item' ) {
		const items = ecommerce.items.map( asChosen );
		viewed = identify( items[ 0 ] );
		report( event, { items } );
	} else if ( event === 'begin_checkout' ) {
		beginCheckout( ecommerce, isRepeat );
	} else if ( event === 'purchase' ) {
		afterChanges( () => {
			safely( finishCheckout )( ecommerce, methods );
			report( event, ecommerce );
		} );
	} else {
		afterChanges( () => report( event, ecommerce ) );
	}
}

function follow( signal: Signal ) {
	const { type, json, event, methods } = signal;
	const detail = < Name extends keyof Events >() =>
		( event as CustomEvent< Events[ Name ] > ).detail;

	if ( type === 'page' ) {
		reportPage( json );
	} else if ( /^seen|click$/.test( type ) && isSketch( signal ) ) {
		fillIn( signal ).then( safely( follow ), logFault );
	} else if ( type === 'seen' ) {
		noteSeen( listed( signal ) );
	} else if ( json && type.endsWith( 'click' ) ) {
		followClick( signal );
	} else if ( methods ) {
		reportMethods( methods, type === 'ordered' );
	} else if ( ! event ) {
		// The rest mean nothing on a later page.
	} else if ( type === 'vitrin:variation-changed' ) {
		viewVariation( detail< typeof type >().variation as Variation );
	} else if ( type === 'vitrin:suggestion-chosen' ) {
		reportSearch( detail< typeof type >().query );
	} else if ( type === 'vitrin:wishlist-added' ) {
		reportSaved( detail< typeof type >() );
	} else if ( type === 'vitrin:overlay-opened' ) {
		if ( detail< typeof type >().id === 'mini-cart' ) {
			reportCart();
		}
	}
}

function followConsent() {
	keepAgain();
	loadTagManager().catch( logFault );
}

for ( const name of [
	'wp_listen_for_consent_change',
	'wp_consent_type_defined',
] ) {
	document.addEventListener( name, followConsent );
}
until( () => ! settings.needsConsent || window.wp_has_consent ).then(
	followConsent
);

// Any request may have changed the cart, whoever made it. One of our own that failed must not set off the next.
noteReplies( window.performance.getEntries() );
new PerformanceObserver( ( list ) => {
	const replies = list
		.getEntries()
		.filter( ( { name } ) => ! name.includes( 'vitrin_tracking' ) );
	if ( replies.length ) {
		noteReplies( replies );
		reportChanges();
	}
} ).observe( { type: 'resource' } );
document.addEventListener( 'vitrin:cart-changed', reportChanges );
reportChanges();

collect();
const earlier = recall< Signal[] >( UNREPORTED );
const waiting = window.vitrinSignals as Signal[];
keep( UNREPORTED, null );
window.vitrinSignals = { push: safely( follow ) };
[
	...( Array.isArray( earlier ) ? earlier : [] ),
	...waiting.splice( 0 ),
].forEach( safely( follow ) );
window.addEventListener( 'pagehide', safely( reportSeen ) );

// WooCommerce's own variation form, and YITH's wishlist.
onJQuery(
	document,
	'found_variation',
	safely( ( event: unknown, variation: Variation ) =>
		viewVariation( variation )
	)
);
onJQuery(
	document,
	'added_to_wishlist',
	safely( ( event: unknown, button?: HTMLElement[] ) =>
		reportSaved( { id: Number( button?.[ 0 ]?.dataset.productId ) } )
	)
);

window.vitrin.define( 'tracking', {} );
