import { autoplay } from './autoplay';
import { createSwiper } from './create-swiper';

/** Brings the markup of `templates/slider.php` to life. */
export async function enhanceSlider( root: HTMLElement ): Promise< void > {
	const part = ( name: string ) =>
		root.querySelector< HTMLElement >( `.vitrin-slider__${ name }` );
	const viewport = part( 'viewport' );
	if ( ! viewport ) {
		return;
	}
	const swiper = await createSwiper( viewport, {
		speed: Number( root.dataset.speed ),
		slidesPerGroupAuto: true,
	} );

	// `disabled` would drop the focus from an arrow that has reached its end.
	function paint() {
		const share =
			swiper.width /
			( swiper.width +
				Math.abs( swiper.maxTranslate() - swiper.minTranslate() ) );
		const progress = Math.min( 1, Math.max( 0, swiper.progress ) );
		root.classList.toggle( 'vitrin-slider--movable', ! swiper.isLocked );
		root.style.setProperty(
			'--vitrin-slider-progress',
			String( share + ( 1 - share ) * progress )
		);
		part( 'previous' )?.setAttribute(
			'aria-disabled',
			String( swiper.isBeginning )
		);
		part( 'next' )?.setAttribute( 'aria-disabled', String( swiper.isEnd ) );
	}
	for ( const event of [ 'progress', 'resize', 'lock', 'unlock' ] as const ) {
		swiper.on( event, paint );
	}
	paint();

	part( 'previous' )?.addEventListener( 'click', () => swiper.slidePrev() );
	part( 'next' )?.addEventListener( 'click', () => swiper.slideNext() );

	const delay = Number( root.dataset.autoplay );
	if ( delay ) {
		autoplay( root, swiper, delay );
	}
}
