/** Takes notes of what is seen and done, for the reporter. */
import { readConfig } from '../shared/config';
import { hasConsent } from './consent';
import { UNREPORTED } from './signals';
import type { Signal } from './signals';

const ENTRY = 'li, [role=option]';
const EVENTS =
	'click auxclick vitrin:variation-changed vitrin:suggestion-chosen vitrin:overlay-opened vitrin:wishlist-added';

const note = ( signal: Signal ) => window.vitrinSignals?.push( signal );

function describe( entry: Element | null | undefined ) {
	const json =
		entry?.querySelector< HTMLElement >( '[data-vitrin-item]' )?.dataset
			.vitrinItem;
	const above = ( name: string ) =>
		entry?.closest( `[${ name }]` )?.getAttribute( name ) ?? undefined;

	return (
		entry &&
		json && {
			json,
			list: above( 'data-vitrin-list-name' ),
			index:
				+( above( 'data-before' ) ?? 0 ) +
				[ ...( entry.parentElement?.children ?? [] ) ]
					.filter( ( each ) => each.matches( ENTRY ) )
					.indexOf( entry ) +
				1,
		}
	);
}

function watchMarkers() {
	const known = new WeakSet< Element >();
	const sight = new IntersectionObserver(
		( entries ) =>
			entries.forEach( ( { target, intersectionRatio } ) => {
				if ( intersectionRatio >= 0.5 ) {
					sight.unobserve( target );
					note( { type: 'seen', ...describe( target ) } );
				}
			} ),
		{ threshold: 0.5 }
	);

	const scan = () =>
		document
			.querySelectorAll< HTMLElement >(
				'[data-vitrin-item], [data-vitrin-event]'
			)
			.forEach( ( marker ) => {
				const json = marker.dataset.vitrinEvent;
				if ( ! known.has( marker ) ) {
					known.add( marker );
					if ( json ) {
						note( { type: 'page', json } );
					} else {
						sight.observe( marker.closest( ENTRY ) ?? marker );
					}
				}
			} );

	new MutationObserver( scan ).observe( document, {
		childList: true,
		subtree: true,
	} );
	scan();
}

function watchEvents() {
	for ( const type of EVENTS.split( ' ' ) ) {
		// A click is heard last, when it is known whether another script has taken it.
		window.addEventListener(
			type,
			( event ) => {
				const target =
					event.target instanceof Element ? event.target : null;
				note( {
					type,
					event,
					href: target?.closest( 'a' )?.href,
					...describe( target?.closest( ENTRY ) ),
				} );
			},
			! type.endsWith( 'click' )
		);
	}
}

function keepForNextPage( waiting: Signal[] ) {
	try {
		if (
			waiting.length &&
			hasConsent( !! readConfig().tracking?.needsConsent )
		) {
			const earlier = JSON.parse(
				window.sessionStorage.getItem( UNREPORTED ) ?? '[]'
			);
			window.sessionStorage.setItem(
				UNREPORTED,
				JSON.stringify(
					[ ...earlier, ...waiting.splice( 0 ) ].slice( -200 ),
					[ 'type', 'json', 'list', 'index', 'href' ]
				)
			);
		}
	} catch {
		// Storage is blocked or full.
	}
}

/** An optimiser may hold the inline script back until after the reporter has loaded, so whichever runs first starts this. */
export function collect(): void {
	if ( ! window.vitrinSignals ) {
		const waiting: Signal[] = ( window.vitrinSignals = [] );
		watchMarkers();
		watchEvents();
		window.addEventListener( 'pagehide', () => keepForNextPage( waiting ) );
	}
}
