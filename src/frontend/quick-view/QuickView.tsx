import { useCallback } from '@wordpress/element';
import { __ } from '@wordpress/i18n';
import type { QuickView as Content } from '../../shared/product';
import { Overlay } from '../overlay/Overlay';

export const QUICK_VIEW = 'quick-view';

const PAGE_LINKS = '.vitrin-buy__onward, .vitrin-quick-view__link';

type Props = {
	/** Each opening gets fresh markup, also for the same product. */
	turn: number;
	content: Content | undefined;
	/** The product's link, with the options chosen on its card. */
	address: string;
};

export function QuickView( { turn, content, address }: Props ) {
	const bringToLife = useCallback( ( element: HTMLElement | null ) => {
		if ( element ) {
			for ( const link of element.querySelectorAll( PAGE_LINKS ) ) {
				link.setAttribute( 'href', element.dataset.address ?? '' );
			}
			window.vitrin.scan( element );
		}
	}, [] );

	return (
		<Overlay
			id={ QUICK_VIEW }
			title={ content?.title ?? __( 'Quick view', 'vitrin' ) }
			placement="centre"
		>
			{ content ? (
				<div
					key={ turn }
					ref={ bringToLife }
					data-address={ address }
					dangerouslySetInnerHTML={ { __html: content.html } }
				/>
			) : (
				<div className="vitrin-quick-view__waiting">
					<span
						className="vitrin-spinner"
						role="progressbar"
						aria-label={ __( 'Loading…', 'vitrin' ) }
					/>
				</div>
			) }
		</Overlay>
	);
}
