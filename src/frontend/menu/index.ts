/** A menu's dropdowns and panels, by pointer, tap and keyboard. */
import { whenLeft } from '../../shared/dropdown';
import { listen } from '../../shared/events';
import { closeAll, isOpen, open, slideInto, toggleOf } from './branches';

/** A pointer that only crosses an item opens nothing, and one that strays on its way down closes nothing. */
const OPEN_DELAY = 120;
const CLOSE_DELAY = 300;

/** The item that the pointer has opened. A click that follows must not close it again. */
let hovered: HTMLElement | null = null;

function toggle( button: HTMLElement ) {
	const sliding = button.closest< HTMLElement >(
		'.vitrin-menu-panel--sliding > .vitrin-menu__tree'
	);

	if ( sliding ) {
		slideInto( button, sliding );
	} else if ( isOpen( button ) && button !== hovered ) {
		closeAll( button.parentElement );
	} else {
		open( button );
	}
	hovered = null;
}

function mount( menu: HTMLElement ) {
	let timer: ReturnType< typeof setTimeout > | undefined;
	const soon = ( event: PointerEvent, task: () => void, delay: number ) => {
		clearTimeout( timer );
		// The tree may have been lent to the side panel.
		if (
			event.pointerType === 'mouse' &&
			menu.contains( event.target as Node )
		) {
			timer = setTimeout( task, delay );
		}
	};

	for ( const item of menu.querySelectorAll< HTMLElement >(
		'.vitrin-menu__tree > ul > li'
	) ) {
		const enter = () => {
			const button = toggleOf( item );
			if ( ! button ) {
				closeAll( menu );
			} else if ( ! isOpen( button ) ) {
				hovered = button;
				open( button );
			}
		};
		// The pointer's move may be what fetched this script.
		if (
			item.matches( ':hover' ) &&
			window.matchMedia( '(hover: hover)' ).matches
		) {
			timer = setTimeout( enter, OPEN_DELAY );
		}
		item.addEventListener( 'pointerenter', ( event ) =>
			soon( event, enter, OPEN_DELAY )
		);
		item.addEventListener( 'pointerleave', ( event ) =>
			soon(
				event,
				() =>
					item.querySelector( ':focus-visible' ) || closeAll( menu ),
				CLOSE_DELAY
			)
		);
	}

	document.addEventListener( 'keydown', ( { key } ) => {
		const button = menu.querySelector< HTMLElement >(
			'[aria-expanded=true]'
		);
		hovered = null;
		if ( key === 'Escape' && button ) {
			if ( button.parentElement?.matches( ':focus-within' ) ) {
				button.focus();
			}
			closeAll( menu );
		}
	} );

	whenLeft(
		() => menu.querySelector( '[aria-expanded=true]' )?.parentElement,
		() => closeAll( menu )
	);
	listen( 'vitrin:overlay-opened', () => closeAll( menu ) );
	window.addEventListener( 'pagehide', () => closeAll( menu ) );
}

window.vitrin.define( 'menu', { mount, actions: { toggle } } );
