import { useSelect } from '@wordpress/data';
import { useCallback, useEffect } from '@wordpress/element';
import { restMedia, wakeMedia } from '../../shared/deferred-media';
import { uiStore } from '../../store/ui';
import { Overlay } from '../overlay/Overlay';

const PLACEMENTS = [ 'corner', 'bottom' ] as const;

type Props = {
	id: string;
	settings: DOMStringMap;
	/** It is moved rather than copied, so that what other scripts have attached to it still works. */
	content: Element;
};

export function Popup( { id, settings, content }: Props ) {
	const isOpen = useSelect(
		( select ) => select( uiStore ).isOverlayOpen( id ),
		[ id ]
	);
	const adopt = useCallback(
		( slot: HTMLElement | null ) => {
			slot?.append( content );
			slot?.closest( 'dialog' )?.style.setProperty(
				'--vitrin-overlay-width',
				`${ settings.width }px`
			);
		},
		[ content, settings ]
	);

	useEffect( () => {
		if ( isOpen ) {
			wakeMedia( content );
			return () => restMedia( content );
		}
	}, [ isOpen, content ] );

	return (
		<Overlay
			id={ id }
			title={ settings.label ?? '' }
			placement={
				PLACEMENTS.find( ( name ) => name === settings.placement ) ??
				'centre'
			}
		>
			<div className="vitrin-popup-slot" ref={ adopt } />
		</Overlay>
	);
}
