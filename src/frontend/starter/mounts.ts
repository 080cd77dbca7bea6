/** Decides when the feature of each `data-vitrin` element is fetched. */
import { readConfig } from '../../shared/config';
import { loaded } from '../../shared/page-stages';
import { storedKeys } from '../../shared/stored-lists';
import type { ListName } from '../../shared/stored-lists';
import { promoteLinks } from '../loader/promote-links';

const IDLE_TIMEOUT = 500;

const seen = new WeakSet< Element >();

function mount( element: HTMLElement ) {
	window.vitrin.load( element.dataset.vitrin ?? '' ).then(
		( feature ) => feature.mount?.( element ),
		// The markup works without it.
		() => delete element.dataset.vitrinDue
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

async function schedule( element: HTMLElement, needsWordPress: boolean ) {
	const when = element.dataset.vitrinWhen?.split( ' ' ) ?? [];
	// For styles that hide what only a page without scripts needs.
	element.dataset.vitrinDue = '';
	if ( when.includes( 'intent' ) ) {
		for ( const intent of [ 'pointerover', 'focusin' ] ) {
			element.addEventListener( intent, () => mount( element ) );
		}
		if ( element.matches( ':hover, :focus-within' ) ) {
			mount( element );
		}
		return;
	}
	await loaded;
	// WordPress's own scripts, React among them, are not fetched for a visitor who does nothing.
	const hasReason = when.includes( 'alone' ) || element.dataset.vitrinStored;
	if ( when.includes( 'awake' ) || ( needsWordPress && ! hasReason ) ) {
		await window.vitrin.awake;
	}
	if ( when.includes( 'visible' ) ) {
		inView.observe( element );
	} else if ( 'requestIdleCallback' in window ) {
		window.requestIdleCallback( () => mount( element ), {
			timeout: IDLE_TIMEOUT,
		} );
	} else {
		setTimeout( () => mount( element ) );
	}
}

export function scan( root: ParentNode ): void {
	const plans = readConfig().features;
	promoteLinks( root );
	root.querySelectorAll< HTMLElement >( '[data-vitrin]' ).forEach(
		( element ) => {
			if ( ! seen.has( element ) && ! lacksItems( element ) ) {
				seen.add( element );
				schedule(
					element,
					!! plans[ element.dataset.vitrin ?? '' ]?.scripts?.some(
						( handle ) => ! handle.startsWith( 'vitrin-' )
					)
				);
			}
		}
	);
}
