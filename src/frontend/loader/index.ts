/** The only script that runs before `load`. It notes what the visitor does, and then fetches the starter. */
import { confirmedSummary, paintCartButtons } from '../../shared/cart-summary';
import { closest } from '../../shared/clicks';
import { readConfig } from '../../shared/config';
import { ACTION } from '../../shared/features';
import type { Feature, Starter } from '../../shared/features';
import { nonceOf } from '../../shared/nonce';
import { after, loaded } from '../../shared/page-stages';
import { handleActions } from './actions';
import { promoteLinks } from './promote-links';

const features = new Map< string, Feature >();
const starter = () => features.get( 'starter' ) as Starter | undefined;

// A prerendered page may never be shown, so nothing starts until it is.
const shown = after(
	document,
	'prerenderingchange',
	! ( document as { prerendering?: boolean } ).prerendering
);

// The config counts on the page's deferred scripts, and they have run by DOMContentLoaded.
const parsed = Promise.race( [
	after( document, 'DOMContentLoaded', false ),
	loaded,
] );

let starting: Promise< unknown > | undefined;

/** Resolves when the starter has arrived or failed. A failure is forgotten, so that the next click tries again. */
const start = () =>
	( starting ??= Promise.all( [ parsed, shown ] )
		.then(
			() =>
				new Promise( ( onload ) =>
					document.head.append(
						Object.assign( document.createElement( 'script' ), {
							src: readConfig().scripts[ 'vitrin-starter' ]?.src,
							nonce: nonceOf(),
							onload,
							onerror: onload,
						} )
					)
				)
		)
		.then( () => starter() ?? ( starting = undefined ) ) );

async function load( name: string ): Promise< Feature > {
	if ( ! features.has( name ) ) {
		await start();
	}
	if ( ! features.has( name ) ) {
		await starter()?.fetch( name );
	}
	const feature = features.get( name );
	if ( ! feature ) {
		throw new Error( `Vitrin: this page has no feature “${ name }”.` );
	}
	return feature;
}

let wake = () => {};
const awake = new Promise< void >( ( resolve ) => ( wake = resolve ) );

window.vitrin = {
	define: ( name, feature ) => void features.set( name, feature ),
	load,
	has: ( name ) => features.has( name ),
	// The starter scans the whole page when it comes.
	scan: ( root ) => starter()?.scan( root ),
	awake,
	wake,
};

handleActions();

for ( const sign of [
	'pointermove',
	'keydown',
	'scroll',
	'popstate',
	'input',
] ) {
	window.addEventListener( sign, wake, true );
}
// A tap on a link leaves the page, and one on a control wakes it once its own answer is under way.
for ( const sign of [ 'pointerdown', 'focusin' ] ) {
	window.addEventListener(
		sign,
		( event ) => closest( event, `a,${ ACTION }` ) || wake(),
		true
	);
}
Promise.race( [ loaded, awake ] ).then( start );

// An optimiser may have moved this script to the head, and taken its `defer` away.
after( document, 'DOMContentLoaded', document.readyState !== 'loading' )
	.then( () => shown )
	.then( () => {
		promoteLinks( document );
		paintCartButtons( confirmedSummary() ?? {} );
	} );
