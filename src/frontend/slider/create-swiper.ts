/** The one wrapper around Swiper. The stylesheet sizes the slides, so nothing moves when it starts. */
import Swiper from 'swiper';
import { Mousewheel } from 'swiper/modules';
import type { SwiperOptions } from 'swiper/types';
import { prefersReducedMotion } from '../../shared/motion';

const TOUCH_THRESHOLD = 30;
const EDGE_FRICTION = 0.15;

const nextFrame = () => new Promise( window.requestAnimationFrame );

/** Takes over a natively scrolling viewport, at the slide the shopper has scrolled to. */
export async function createSwiper(
	viewport: HTMLElement,
	options: SwiperOptions
): Promise< Swiper > {
	let scrolled = 0;
	while ( viewport.scrollLeft !== scrolled ) {
		scrolled = viewport.scrollLeft;
		await nextFrame();
		await nextFrame();
	}

	const slides = Array.from( viewport.firstElementChild?.children ?? [] );
	slides.forEach( ( slide ) =>
		slide.classList.add( 'vitrin-slider__slide' )
	);
	const stride = viewport.scrollWidth / slides.length;

	viewport.scrollLeft = 0;
	viewport.classList.add( 'vitrin-slider__viewport--ready' );

	const swiper = new Swiper( viewport, {
		modules: [ Mousewheel ],
		wrapperClass: 'vitrin-slider__track',
		slideClass: 'vitrin-slider__slide',
		slidesPerView: 'auto',
		initialSlide: stride ? Math.round( Math.abs( scrolled ) / stride ) : 0,
		threshold: TOUCH_THRESHOLD,
		resistanceRatio: EDGE_FRICTION,
		mousewheel: { forceToAxis: true },
		watchSlidesProgress: true,
		...options,
		...( prefersReducedMotion() && { speed: 0 } ),
	} );

	// Tabbing to a slide out of view brings it in.
	viewport.addEventListener( 'focusin', ( { target } ) => {
		const index = swiper.slides.findIndex( ( slide ) =>
			slide.contains( target as Node )
		);
		const isInView = swiper.slides[ index ]?.classList.contains(
			'swiper-slide-fully-visible'
		);
		if (
			index >= 0 &&
			! isInView &&
			( target as Element ).matches( ':focus-visible' )
		) {
			swiper.slideTo( index, 0 );
		}
	} );
	return swiper;
}
