/** WordPress gives a page only the styles and scripts of the blocks that it has, so new content brings its own. */
import type { Config } from '../../shared/config';

const STYLES = ':is(link[rel=stylesheet], style[id]):not(noscript *)';

/** The scripts that WordPress prints for a handle, and the inline ones around them. */
const SCRIPT_ID = /-js(-extra|-before|-after|-translations)?$/;

const loading = new WeakMap< Element, Promise< unknown > >();

/** A file that fails is no reason to hold a campaign back. */
function noteLoading( element: HTMLElement ) {
	loading.set(
		element,
		new Promise(
			( settle ) => ( element.onload = element.onerror = settle )
		)
	);
}

const sourceOf = ( style: Element ) =>
	style.getAttribute( 'href' ) ?? style.textContent;

/** Adds the fetched page's new styles, each after the one that it follows there, which keeps the cascade. */
export async function adoptStyles( page: Document ): Promise< void > {
	const own = new Map(
		[ ...document.querySelectorAll( STYLES ) ].map( ( style ) => [
			sourceOf( style ),
			style,
		] )
	);
	const styles: Element[] = [];

	for ( const theirs of page.querySelectorAll< HTMLElement >( STYLES ) ) {
		let style = own.get( sourceOf( theirs ) );
		if ( ! style ) {
			const copy = ( style = document.importNode( theirs, true ) );
			const before =
				document.getElementById( copy.id ) ?? styles.at( -1 );
			if ( before?.id === copy.id ) {
				copy.id = '';
			}
			if ( copy.matches( 'link' ) ) {
				noteLoading( copy );
			}
			if ( before ) {
				before.after( copy );
			} else {
				document.head.prepend( copy );
			}
		}
		styles.push( style );
	}
	await Promise.all( styles.map( ( style ) => loading.get( style ) ) );
}

/** Runs the fetched page's new scripts from other plugins, such as a sign-up form's, in their order. */
export async function adoptScripts( page: Document ): Promise< void > {
	const isClassic = ( { type }: HTMLScriptElement ) =>
		! type || type === 'text/javascript';
	// A plugin that merges a page's scripts takes their IDs away, and all would then seem new.
	const canTell = document.getElementById( 'vitrin-loader-js' );

	for ( const theirs of canTell ? page.scripts : [] ) {
		if ( ! SCRIPT_ID.test( theirs.id ) || ! isClassic( theirs ) ) {
			continue;
		}
		let script = document.getElementById( theirs.id );
		if ( ! script ) {
			script = document.createElement( 'script' );
			for ( const { name, value } of theirs.attributes ) {
				script.setAttribute( name, value );
			}
			script.textContent = theirs.text;
			if ( theirs.src ) {
				noteLoading( script );
			}
			document.body.append( script );
		}
		await loading.get( script );
	}
}

/** Tells the loader of the features that only the new content uses. */
export function adoptFeatures( page: Document ): void {
	const [ own, theirs ] = [ document, page ].map( ( each ) =>
		each.getElementById( 'vitrin-config' )
	);
	if ( own?.textContent && theirs?.textContent ) {
		const known: Config = JSON.parse( own.textContent );
		const fresh: Config = JSON.parse( theirs.textContent );
		own.textContent = JSON.stringify( {
			...fresh,
			...known,
			features: { ...fresh.features, ...known.features },
			scripts: { ...fresh.scripts, ...known.scripts },
		} );
	}
}
