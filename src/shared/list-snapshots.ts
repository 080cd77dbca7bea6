/** Lists that have grown, kept so that Back and a reload find them as the shopper left them. */
import { siteName } from './site-name';

export type Snapshot = {
	url: string;
	id: string;
	/** The addresses of its pages, in order. */
	pages: string[];
	/** How far the page was scrolled. */
	top: number;
	html?: string;
	/** The key of the language and currency that the HTML is in. */
	context?: string;
};

const KEY = siteName( 'vitrin_lists' );
const MOST = 30;

/** Storage is small, so the older lists are only noted, and have to be fetched again. */
const MOST_WHOLE = 3;

export const here = () => window.location.pathname + window.location.search;

export const visitType = () =>
	(
		performance.getEntriesByType(
			'navigation'
		) as PerformanceNavigationTiming[]
	 )[ 0 ]?.type;

/** Whether the shopper came by Back, Forward or a reload. */
export const isReturning = () => /^(back_|reload)/.test( visitType() ?? '' );

/** The addresses of the pages that a list holds. */
export const pagesOf = ( { dataset }: HTMLElement ) =>
	( dataset.grown || dataset.page || '' ).split( ' ' );

function read(): Snapshot[] {
	try {
		return JSON.parse(
			window.sessionStorage.getItem( KEY ) ?? '[]'
		).filter( ( each?: Snapshot ) => Array.isArray( each?.pages ) );
	} catch {
		return [];
	}
}

export const snapshotOf = ( list: Element ) =>
	read().find( ( { url, id } ) => url === here() && id === list.id );

/** Call it before the page, or one of its lists, leaves that address. */
export function saveLists( url = here() ): void {
	const all = [
		...read().filter( ( snapshot ) => snapshot.url !== url ),
		...[
			...document.querySelectorAll< HTMLElement >(
				'[data-vitrin-list][data-grown]'
			),
		].map( ( list ) => ( {
			url,
			id: list.id,
			pages: pagesOf( list ),
			top: window.scrollY,
			context: list.dataset.context,
			html: list.outerHTML.replaceAll( ' aria-busy="true"', '' ),
		} ) ),
	].slice( -MOST );

	for ( const whole of [ MOST_WHOLE, 0 ] ) {
		all.slice( 0, Math.max( 0, all.length - whole ) ).forEach(
			( snapshot ) => delete snapshot.html
		);
		try {
			return window.sessionStorage.setItem( KEY, JSON.stringify( all ) );
		} catch {
			// Storage is full or blocked. After Back, the list then starts at the address's page, with a link
			// to the earlier ones.
		}
	}
}

/** Before the first paint, so that the browser can scroll to where the shopper was. */
export function restoreList( list: Element ): void {
	const { html, context } = ( isReturning() && snapshotOf( list ) ) || {};
	if ( html && ( context ?? null ) === list.getAttribute( 'data-context' ) ) {
		list.outerHTML = html;
	}
}
