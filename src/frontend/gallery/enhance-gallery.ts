/** Brings the markup of `templates/gallery.php` to life. */
import type { Variation } from '../../shared/product';
import { createSwiper } from '../slider/create-swiper';
import { zoomOnHover } from './zoom';

export type Gallery = {
	show: ( index: number ) => void;
	step: ( direction: 1 | -1 ) => void;
	showWanted: ( image?: Variation[ 'image' ] ) => void;
};

// The stylesheet's breakpoint for thumbnails beside the image, and for the stacked and grid layouts.
const DESKTOP = 768;

/** Shows the image of a variation that has no slide of its own. */
function borrow(
	slide: HTMLElement,
	image: NonNullable< Variation[ 'image' ] >
): () => void {
	const original = [ ...slide.childNodes ];
	const copy = slide.cloneNode( true ) as HTMLElement;
	Object.assign( copy.querySelector( 'img' ) ?? {}, {
		src: image.src,
		srcset: image.srcset || '',
	} );
	const link = copy.querySelector( 'a' );
	if ( link ) {
		link.href = image.full_src;
		Object.assign( link.dataset, {
			width: image.full_src_w,
			height: image.full_src_h,
		} );
	}
	slide.replaceChildren( ...copy.childNodes );
	return () => slide.replaceChildren( ...original );
}

export async function enhanceGallery( root: HTMLElement ): Promise< Gallery > {
	const all = ( name: string ) => [
		...root.querySelectorAll< HTMLElement >( `.vitrin-gallery__${ name }` ),
	];
	const [ viewport = root ] = all( 'viewport' );
	const [ carousel ] = all( 'thumbnails--carousel' );
	const slides = all( 'slide' );
	const speed = Number( root.dataset.speed );
	const isLaidOut = () =>
		root.matches( '.vitrin-gallery--stacked, .vitrin-gallery--grid' ) &&
		window.innerWidth >= DESKTOP;

	const swiper = await createSwiper( viewport, { speed } );
	const thumbnails =
		carousel &&
		( await createSwiper( carousel, {
			speed,
			breakpoints: root.matches( '.vitrin-gallery--thumbnails-beside' )
				? {
						0: { direction: 'horizontal' },
						[ DESKTOP ]: { direction: 'vertical' },
					}
				: undefined,
		} ) );
	if ( root.matches( '.vitrin-gallery--zoom' ) ) {
		zoomOnHover( viewport );
	}

	// Where several slides are in view, Swiper never makes the last ones active, so we keep our own count.
	let current = swiper.activeIndex;
	function mark( index: number ) {
		current = index;
		all( 'thumbnail' ).forEach( ( button, at ) =>
			button.setAttribute( 'aria-current', String( at === index ) )
		);
		root.querySelector(
			'.vitrin-gallery__counter > span'
		)?.replaceChildren( String( index + 1 ) );
		// Keep the thumbnails on both sides in view, so that there is always one to click next.
		if (
			thumbnails &&
			[ index - 1, index + 1 ].some( ( at ) =>
				thumbnails.slides[ at ]?.matches(
					':not(.swiper-slide-fully-visible)'
				)
			)
		) {
			thumbnails.slideTo( Math.max( 0, index - 1 ) );
		}
	}
	swiper.on( 'activeIndexChange', () => mark( swiper.activeIndex ) );
	mark( current );

	function show( index: number ) {
		if ( ! isLaidOut() ) {
			swiper.slideTo( index );
		}
		mark( index );
		// In the stacked and grid layouts, move the wanted image to the top rather than scroll the page.
		slides.forEach( ( slide, at ) =>
			slide.classList.toggle(
				'vitrin-gallery__slide--first',
				at === index
			)
		);
	}

	let giveBack: ( () => void ) | undefined;
	function showWanted( image?: Variation[ 'image' ] ) {
		const index = slides.findIndex(
			( slide ) => slide.dataset.image === root.dataset.wanted
		);
		giveBack?.();
		giveBack =
			index < 0 && Number( root.dataset.wanted ) && image && slides[ 0 ]
				? borrow( slides[ 0 ], image )
				: undefined;
		show( Math.max( 0, index ) );
	}
	if ( root.dataset.wanted ) {
		showWanted();
	}

	return {
		show,
		showWanted,
		step: ( direction ) =>
			show( ( current + direction + slides.length ) % slides.length ),
	};
}
