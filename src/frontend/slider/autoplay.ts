import type Swiper from 'swiper';
import { prefersReducedMotion } from '../../shared/motion';

/** Moves on by itself, except while paused, out of sight, pointed at or focused. */
export function autoplay(
	root: HTMLElement,
	swiper: Swiper,
	delay: number
): void {
	const button = root.querySelector( '.vitrin-slider__pause' );
	let isPaused = false;
	let isInView = false;

	const setPaused = ( value: boolean ) => {
		isPaused = value;
		button?.setAttribute( 'aria-pressed', String( value ) );
	};
	setPaused( prefersReducedMotion() );
	button?.addEventListener( 'click', () => setPaused( ! isPaused ) );

	// A shopper who moves the slides has taken over.
	swiper.on( 'sliderFirstMove', () => setPaused( true ) );
	root.querySelectorAll(
		'.vitrin-slider__previous, .vitrin-slider__next'
	).forEach( ( arrow ) =>
		arrow.addEventListener( 'click', () => setPaused( true ) )
	);

	new IntersectionObserver(
		( entries ) => ( isInView = !! entries.at( -1 )?.isIntersecting )
	).observe( root );

	setInterval(
		() => {
			const isAttended =
				swiper.el.matches( ':hover, :focus-within' ) ||
				!! document.querySelector( 'dialog[open]' );
			if ( isInView && ! isPaused && ! isAttended && ! document.hidden ) {
				swiper.slideTo( swiper.isEnd ? 0 : swiper.activeIndex + 1 );
			}
		},
		delay + ( swiper.params.speed ?? 0 )
	);
}
