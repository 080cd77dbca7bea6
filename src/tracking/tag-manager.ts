/** Loads Google Tag Manager, for a shop that has given Vitrin its container. */
import { until } from '../shared/late-scripts';
import { nonceOf } from '../shared/nonce';
import { isOurs, layer } from './data-layer';
import { mayStore, settings } from './settings';

let isLoaded = false;

/** An optimiser holds a script back by giving it a type of its own. `text/plain` is how consent plugins block one. */
const holdsDefaults = ( { type, text }: HTMLScriptElement ) =>
	! /^(|module|text\/(javascript|plain)|application\/.*)$/.test( type ) &&
	/consent['"]\s*,\s*['"]default/.test( text );

const hasDefaults = () =>
	layer().some( ( entry ) => ( entry as unknown[] )?.[ 0 ] === 'consent' );

export async function loadTagManager(): Promise< void > {
	const { container, dataLayer } = settings;
	const isHeld = () => [ ...document.scripts ].some( holdsDefaults );
	if ( container && isHeld() ) {
		await until( () => ! isHeld() );
		// The optimiser has released the script, but it may not have run yet. It may also set no defaults for
		// this shopper.
		await until( hasDefaults, 2000 );
	}
	// The theme or another plugin may load the same container.
	const isPresent = [ ...document.scripts ].some(
		( { src } ) =>
			src.includes( 'gtm.js' ) && src.includes( `id=${ container }` )
	);
	if ( ! container || isLoaded || isPresent || ! mayStore() ) {
		return;
	}
	isLoaded = true;

	// It reads the layer in order: the site's consent settings must come before its start, and our events after.
	const entries = layer();
	const start = { 'gtm.start': Date.now(), event: 'gtm.js' };
	if ( 'google_tag_manager' in window || ! entries.some( isOurs ) ) {
		entries.push( start );
	} else {
		entries.splice(
			0,
			entries.length,
			...entries.filter( ( entry ) => ! isOurs( entry ) ),
			start,
			...entries.filter( isOurs )
		);
	}
	document.head.append(
		Object.assign( document.createElement( 'script' ), {
			src: `https://www.googletagmanager.com/gtm.js?id=${ container }&l=${ dataLayer }`,
			nonce: nonceOf(),
		} )
	);
}
