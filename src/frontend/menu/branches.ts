/** Opens and closes a menu's branches. The state is each toggle's `aria-expanded`, and CSS does the rest. */
import { restMedia, wakeMedia } from '../../shared/deferred-media';
import { prefersReducedMotion } from '../../shared/motion';

const OPEN = '.vitrin-menu__toggle[aria-expanded=true]';
const SLIDE = 200;
const EDGE = 8;

export const toggleOf = ( item: Element | null | undefined ) =>
	item?.querySelector< HTMLElement >( ':scope > .vitrin-menu__toggle' );

export const isOpen = ( toggle: Element ) => toggle.matches( OPEN );

export function closeAll( root: Element | null, except?: Element ): void {
	root?.querySelectorAll( OPEN ).forEach( ( toggle ) => {
		if ( toggle !== except && toggle.nextElementSibling ) {
			toggle.setAttribute( 'aria-expanded', 'false' );
			restMedia( toggle.nextElementSibling );
		}
	} );
}

export function open( toggle: HTMLElement ): void {
	const sub = toggle.nextElementSibling as HTMLElement;
	if ( isOpen( toggle ) ) {
		return;
	}

	closeAll( toggle.closest( 'ul' ) );
	toggle.setAttribute( 'aria-expanded', 'true' );
	wakeMedia( sub );

	// A dropdown near the end of the bar is pulled back on to the screen.
	sub.style.translate = '';
	if (
		toggle.closest( '.vitrin-menu' ) &&
		! sub.matches( '.vitrin-menu__sub--wide' )
	) {
		const { left, right } = sub.getBoundingClientRect();
		sub.style.translate = `${ Math.max( 0, EDGE - left ) - Math.max( 0, right + EDGE - document.documentElement.clientWidth ) }px`;
	}
}

function slide( tree: HTMLElement, direction: 1 | -1 ) {
	const from =
		direction *
		( window.getComputedStyle( tree ).direction === 'rtl' ? -40 : 40 );
	tree.scrollTop = 0;
	if ( ! prefersReducedMotion() ) {
		tree.firstElementChild?.nextElementSibling?.animate(
			{ translate: [ `${ from }%`, '0' ], opacity: [ 0, 1 ] },
			{ duration: SLIDE, easing: 'ease-out' }
		);
	}
}

/** In a sliding panel one level shows at a time, under a button that leads back. */
export function slideInto( toggle: HTMLElement, tree: HTMLElement ): void {
	const sub = toggle.nextElementSibling;
	let back = sub?.querySelector< HTMLElement >(
		':scope > .vitrin-menu__back'
	);

	if ( ! back ) {
		back = Object.assign( document.createElement( 'button' ), {
			type: 'button',
			className: 'vitrin-menu__back',
		} );
		back.append(
			Object.assign( document.createElement( 'small' ), {
				textContent: tree.parentElement?.dataset.back,
			} ),
			' ',
			toggle.parentElement?.firstElementChild?.textContent ?? ''
		);
		back.addEventListener( 'click', () => {
			closeAll( toggle.parentElement );
			slide( tree, -1 );
			toggle.focus();
		} );
		sub?.prepend( back );
	}

	open( toggle );
	back.focus( { preventScroll: true } );
	slide( tree, 1 );
}
