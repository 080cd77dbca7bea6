import { useDispatch, useSelect } from '@wordpress/data';
import { useEffect, useRef, useState } from '@wordpress/element';
import { __, _x, sprintf } from '@wordpress/i18n';
import PhotoSwipe from 'photoswipe';
import type { SlideData } from 'photoswipe';
import { uiStore } from '../../store/ui';
import { Overlay } from '../overlay/Overlay';

export const LIGHTBOX = 'lightbox';

type Images = { images: SlideData[]; index: number };
export type Media = Images | { player: string };

/** PhotoSwipe pinches, swipes and reads the arrow keys. Escape, focus and history are the overlay's. */
function Viewer( { images, index }: Images ) {
	const ref = useRef< HTMLDivElement >( null );
	const [ current, setCurrent ] = useState( index );
	const { closeOverlay } = useDispatch( uiStore );

	useEffect( () => {
		const viewer = new PhotoSwipe( {
			dataSource: images,
			index,
			appendToEl: ref.current ?? undefined,
			preload: [ 0, 2 ],
			bgOpacity: 1,
			showHideAnimationType: 'none',
			close: false,
			counter: false,
			escKey: false,
			returnFocus: false,
			trapFocus: false,
			zoomTitle: _x( 'Zoom', 'a button', 'vitrin' ),
			arrowPrevTitle: __( 'Previous (Left arrow key)', 'vitrin' ),
			arrowNextTitle: __( 'Next (Right arrow key)', 'vitrin' ),
			errorMsg: __( 'The image could not be loaded', 'vitrin' ),
		} );
		let isGone = false;
		viewer.on( 'change', () => setCurrent( viewer.currIndex ) );
		viewer.on( 'close', () => ! isGone && closeOverlay( LIGHTBOX ) );
		viewer.init();
		// PhotoSwipe's roles would put a dialog inside ours, and add a progress indicator that has no name.
		viewer.element?.removeAttribute( 'role' );
		// These are English, and cannot be translated. The dialog has a name already.
		viewer.element
			?.querySelectorAll( '[aria-roledescription]' )
			.forEach( ( part ) =>
				part.removeAttribute( 'aria-roledescription' )
			);
		viewer.element
			?.querySelector( '.pswp__preloader' )
			?.setAttribute( 'title', __( 'Loading…', 'vitrin' ) );
		return () => {
			isGone = true;
			viewer.destroy();
		};
	}, [ images, index, closeOverlay ] );

	return (
		<>
			<div ref={ ref } />
			<p className="vitrin-lightbox__counter" aria-live="polite">
				{ sprintf(
					/* translators: 1: the number of an image, 2: how many there are. */
					__( '%1$d of %2$d', 'vitrin' ),
					current + 1,
					images.length
				) }
			</p>
		</>
	);
}

export function Lightbox( { media }: { media: Media } ) {
	const isOpen = useSelect(
		( select ) => select( uiStore ).isOverlayOpen( LIGHTBOX ),
		[]
	);
	const title =
		'player' in media ? __( 'Video', 'vitrin' ) : __( 'Images', 'vitrin' );

	// Closing removes the player, which is what stops its sound.
	return (
		<Overlay
			id={ LIGHTBOX }
			title={ title }
			placement="full"
			closeLabel={ __( 'Close (Esc)', 'vitrin' ) }
		>
			{ isOpen &&
				( 'player' in media ? (
					<iframe
						className="vitrin-lightbox__player"
						title={ title }
						src={ media.player }
						allow="autoplay; fullscreen; picture-in-picture"
						referrerPolicy="strict-origin-when-cross-origin"
					/>
				) : (
					<Viewer { ...media } />
				) ) }
		</Overlay>
	);
}
