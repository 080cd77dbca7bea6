import { useDispatch, useSelect } from '@wordpress/data';
import {
	useCallback,
	useEffect,
	useLayoutEffect,
	useRef,
	useState,
} from '@wordpress/element';
import { __ } from '@wordpress/i18n';
import type { ReactNode } from 'react';
import { closest, isPlainClick } from '../../shared/clicks';
import { emit } from '../../shared/events';
import { afterPaint } from '../../shared/motion';
import { uiStore } from '../../store/ui';
import { Notices } from '../notices/Notices';
import { Icon } from '../runtime/Icon';
import { navigate } from './history';
import { rememberFocus } from './return-focus';
import { lockScroll } from './scroll-lock';

type Props = {
	/** Open it with `openOverlay( id )` on the `vitrin/ui` store. */
	id: string;
	title: string;
	/** Shown beside the title, but not part of the dialog's name. */
	badge?: string;
	/** Only `side` shows the title. `centre` is a bottom sheet on phones. */
	placement: 'side' | 'centre' | 'corner' | 'bottom' | 'full';
	closeLabel?: string;
	/** Awaited before a link inside it is followed. False keeps the shopper here. */
	beforeLeave?: () => Promise< boolean >;
	children: ReactNode;
};

/** The one overlay. A modal `dialog` holds focus, returns it, and closes on Escape by itself. */
export function Overlay( {
	id,
	title,
	badge,
	placement,
	closeLabel = __( 'Close', 'vitrin' ),
	beforeLeave,
	children,
}: Props ) {
	const ref = useRef< HTMLDialogElement >( null );
	const { closeOverlay } = useDispatch( uiStore );
	const isOpen = useSelect(
		( select ) => select( uiStore ).isOverlayOpen( id ),
		[ id ]
	);
	const isOnTop = useSelect(
		( select ) => select( uiStore ).getTopOverlay() === id,
		[ id ]
	);

	// Nothing inside loads before it first opens. Afterwards it stays, for the closing transition.
	const [ hasOpened, setHasOpened ] = useState( false );
	if ( isOpen && ! hasOpened ) {
		setHasOpened( true );
	}

	// It starts to move away at once, and is closed in the next frame.
	const leave = useCallback( async () => {
		ref.current?.toggleAttribute( 'data-leaving', true );
		await afterPaint();
		closeOverlay( id );
	}, [ id, closeOverlay ] );

	useLayoutEffect( () => {
		const dialog = ref.current;
		if ( ! isOpen || ! dialog ) {
			return;
		}
		const unlock = lockScroll();
		const returnFocus = rememberFocus( dialog );
		dialog.removeAttribute( 'data-leaving' );
		dialog.inert = false;
		dialog.showModal();
		emit( 'vitrin:overlay-opened', { id } );
		return () => {
			dialog.close();
			// It shows while it moves away, and in Safari React would put the focus back inside it.
			dialog.inert = true;
			returnFocus();
			unlock();
			emit( 'vitrin:overlay-closed', { id } );
		};
	}, [ id, isOpen ] );

	useEffect( () => {
		const dialog = ref.current;
		const listeners = new AbortController();
		const options = { signal: listeners.signal };

		// A drag that starts in a field and ends outside is no click on the backdrop.
		let pressedBackdrop = false;
		dialog?.addEventListener(
			'pointerdown',
			( event ) => ( pressedBackdrop = event.target === dialog ),
			options
		);

		dialog?.addEventListener(
			'click',
			async ( event ) => {
				const link = closest< HTMLAnchorElement >(
					event,
					'a[href]:not([target], [download], [data-vitrin-action], [role=option], [href^="#"])'
				);
				if ( event.target === dialog && pressedBackdrop ) {
					leave();
				} else if ( link && isPlainClick( event ) ) {
					event.preventDefault();
					link.setAttribute( 'aria-busy', 'true' );
					const mayLeave = ( await beforeLeave?.() ) ?? true;
					link.removeAttribute( 'aria-busy' );
					if ( mayLeave && dialog.open ) {
						navigate( link.href );
					}
				}
			},
			options
		);
		return () => listeners.abort();
	}, [ beforeLeave, leave ] );

	return (
		<dialog
			ref={ ref }
			className={ `vitrin-overlay vitrin-overlay--${ placement } vitrin-overlay--${ id }` }
			aria-label={ title }
			// The event comes late, and the overlay may have been opened again by then.
			onClose={ ( { target } ) =>
				target === ref.current &&
				! ref.current.open &&
				closeOverlay( id )
			}
		>
			{ hasOpened && (
				// WordPress prefetches a link when it is pressed, which would be before `beforeLeave` has finished.
				<div
					className={ `vitrin-overlay__sheet${ beforeLeave ? ' no-prefetch' : '' }` }
				>
					<div className="vitrin-overlay__header">
						{ placement === 'side' && (
							<h2 className="vitrin-overlay__title">{ title }</h2>
						) }
						{ badge && (
							<span className="vitrin-overlay__badge">
								{ badge }
							</span>
						) }
						<button
							type="button"
							className="vitrin-icon-button vitrin-overlay__close"
							aria-label={ closeLabel }
							title={ closeLabel }
							onClick={ leave }
						>
							<Icon name="close" />
						</button>
					</div>
					<Notices isActive={ isOnTop } />
					{ children }
				</div>
			) }
		</dialog>
	);
}
