import { closest } from '../../shared/clicks';

/** Follows the mouse with the enlargement that the stylesheet makes. */
export function zoomOnHover( viewport: HTMLElement ): void {
	viewport.addEventListener( 'pointermove', ( event ) => {
		const slide = closest( event, '.vitrin-gallery__slide' );
		const image = slide?.querySelector( 'img' );
		if ( event.pointerType !== 'mouse' || ! slide || ! image ) {
			return;
		}
		const { left, top, width } = slide.getBoundingClientRect();
		image.style.transformOrigin = `${ event.clientX - left }px ${ event.clientY - top }px`;
		if ( ! slide.classList.contains( 'vitrin-gallery__slide--zoomable' ) ) {
			slide.classList.add( 'vitrin-gallery__slide--zoomable' );
			// The browser now fetches a file that is sharp at twice the size.
			image.sizes = `${ Math.round( 2 * width ) }px`;
		}
	} );
}
