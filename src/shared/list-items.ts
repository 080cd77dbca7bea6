import { prefersReducedMotion } from './motion';

const STAGGER = 50;

export const itemsOf = ( list: Element ) => [
	...list.querySelectorAll< HTMLElement >( '[data-vitrin-items] > li' ),
];

export function animateIn( items: Element[] ): void {
	const stagger = window.matchMedia( '(max-width: 768px)' ).matches
		? 0
		: STAGGER;

	( prefersReducedMotion() ? [] : items ).forEach( ( item, index ) =>
		item.animate(
			{ opacity: [ 0, 1 ], translate: [ '0 0.75rem', '0 0' ] },
			{
				duration: 300,
				delay: index * stagger,
				easing: 'ease-out',
				fill: 'backwards',
			}
		)
	);
}
