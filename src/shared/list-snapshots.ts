/** Lists that have grown, kept for when Back finds the page gone from the browser's own cache. */

type Snapshot = { url: string; id: string; html: string };

const KEY = 'vitrin_lists';
const MOST = 3;

const here = () => window.location.pathname + window.location.search;

function read(): Snapshot[] {
	try {
		return [
			...JSON.parse( window.sessionStorage.getItem( KEY ) ?? '[]' ),
		].filter( Boolean );
	} catch {
		return [];
	}
}

export function saveLists(): void {
	const grown = [
		...document.querySelectorAll( '[data-vitrin-list][data-grown]' ),
	].map( ( { id, outerHTML } ) => ( {
		url: here(),
		id,
		html: outerHTML.replaceAll( ' aria-busy="true"', '' ),
	} ) );

	try {
		window.sessionStorage.setItem(
			KEY,
			JSON.stringify(
				[
					...read().filter( ( { url } ) => url !== here() ),
					...grown,
				].slice( -MOST )
			)
		);
	} catch {
		// Back then shows the page of the address, with a way to the earlier ones.
	}
}

export function restoreList( list: Element ): void {
	const [ visit ] = performance.getEntriesByType(
		'navigation'
	) as PerformanceNavigationTiming[];
	const html =
		visit?.type === 'back_forward' &&
		read().find( ( { url, id } ) => url === here() && id === list.id )
			?.html;

	if ( html ) {
		list.outerHTML = html;
	}
}
