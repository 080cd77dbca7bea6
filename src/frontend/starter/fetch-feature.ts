/** Fetches a feature's files all at once, and runs its scripts in the order WordPress would. */
import type { Config, Script } from '../../shared/config';
import { nonceOf } from '../../shared/nonce';

type I18n = { setLocaleData: ( data: unknown, domain: string ) => void };

const PAUSE = 50;
const PATIENCE = 15000;

const started = new Map< string, Promise< unknown > >();

/** A failure is forgotten, so that the next click tries again. */
function once(
	key: string,
	work: () => Promise< unknown >
): Promise< unknown > {
	const result =
		started.get( key ) ??
		work().catch( ( error ) => {
			started.delete( key );
			throw error;
		} );
	started.set( key, result );
	return result;
}

function append( tag: 'link' | 'script', properties: object ): HTMLElement {
	return document.head.appendChild(
		Object.assign( document.createElement( tag ), properties, {
			nonce: nonceOf(),
		} )
	);
}

function fetchInto(
	tag: 'link' | 'script',
	properties: object
): Promise< unknown > {
	return new Promise( ( onload, reject ) => {
		const element = append( tag, {
			...properties,
			onload,
			onerror() {
				element.remove();
				reject( new Error( 'Vitrin could not load a file.' ) );
			},
		} );
		// A proxy or a hotel's network may answer with an HTML page. That fires `load`, and shows only as a
		// script error.
		window.addEventListener( 'error', ( event ) => {
			if (
				event.error instanceof SyntaxError &&
				event.filename === element.getAttribute( 'src' )
			) {
				element.onerror?.( event );
			}
		} );
	} );
}

/** Starts the downloads, and returns what runs the script. */
function prepare(
	handle: string,
	{ src, before, after, translations }: Script
) {
	const id = `${ handle }-js`;
	// Another script may have brought it since the page was made.
	const isPresent = () => document.getElementById( id );
	if ( src && ! isPresent() ) {
		// Low, so that a request that the shopper waits for goes before the files that are still queued.
		once( src, () =>
			fetchInto( 'link', {
				rel: 'preload',
				as: 'script',
				href: src,
				fetchPriority: 'low',
			} )
		).catch( () => {} );
	}
	// If the translations fail to load, the feature runs in English.
	const file = translations?.replace( '-*.json', `-${ handle }.json` );
	const strings =
		file &&
		once(
			file,
			async () =>
				( await ( await window.fetch( file ) ).json() ).locale_data
					.messages
		).catch( () => null );

	return () =>
		once( handle, async () => {
			if ( isPresent() ) {
				return;
			}
			const messages = await strings;
			if ( messages ) {
				(
					window as unknown as { wp: { i18n: I18n } }
				 ).wp.i18n.setLocaleData( messages, 'vitrin' );
			}
			if ( before ) {
				append( 'script', { text: before } );
			}
			if ( src ) {
				await fetchInto( 'script', { id, src } );
			}
			if ( after ) {
				append( 'script', { text: after } );
			}
		} );
}

/** One of our own scripts lies beside the starter, unless the page gives it another address. */
const scriptOf = ( { scripts }: Config, handle: string ): Script => ( {
	...( handle.startsWith( 'vitrin-' ) && {
		src: scripts[ 'vitrin-starter' ]?.src?.replace(
			'/starter.js',
			`/${ handle.slice( 'vitrin-'.length ) }.js`
		),
	} ),
	...scripts[ handle ],
} );

const hasRun = ( global: string ) =>
	global
		.split( '.' )
		.reduce< unknown >(
			( owner, name ) =>
				( owner as Record< string, unknown > | undefined )?.[ name ],
			window
		);

/** A script that the page has printed may not have run: an optimiser can hold it back until the shopper moves. */
async function waitFor( globals: string[] ) {
	// The time limit runs only from the shopper's first click, since an optimiser holds scripts until then.
	for (
		let left = PATIENCE;
		left > 0 && ! globals.every( hasRun );
		left -= navigator.userActivation?.hasBeenActive ? PAUSE : 0
	) {
		await new Promise( ( resolve ) => setTimeout( resolve, PAUSE ) );
	}
}

export async function fetchFeature(
	config: Config,
	name: string
): Promise< void > {
	const {
		scripts = [],
		styles = [],
		awaits = [],
	} = config.features[ name ] ?? {};
	const runners = scripts.map( ( handle ) =>
		prepare( handle, scriptOf( config, handle ) )
	);

	await Promise.all(
		styles.map( ( href ) =>
			once( href, () => fetchInto( 'link', { rel: 'stylesheet', href } ) )
		)
	);
	await waitFor( awaits );
	for ( const run of runners ) {
		await run();
	}
}
