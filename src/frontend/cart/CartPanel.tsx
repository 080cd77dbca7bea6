import { useDispatch, useSelect } from '@wordpress/data';
import { useEffect } from '@wordpress/element';
import { __, sprintf } from '@wordpress/i18n';
import type { CartConfig } from '../../shared/config';
import { listen } from '../../shared/events';
import { formatQuantity } from '../../shared/quantity';
import { cartStore } from '../../store/cart';
import { uiStore } from '../../store/ui';
import { Overlay } from '../overlay/Overlay';
import { PANEL } from './after-add';
import { CartContents } from './CartContents';

export function CartPanel( { config }: { config: CartConfig } ) {
	const count = useSelect(
		( select ) => select( cartStore ).getCart()?.items_count,
		[]
	);
	const { forgetRemovedLines, settle } = useDispatch( cartStore );
	const { announce } = useDispatch( uiStore );

	// Undo is offered until the panel opens the next time.
	useEffect(
		() =>
			listen(
				'vitrin:overlay-opened',
				( { id } ) => id === PANEL && forgetRemovedLines()
			),
		[ forgetRemovedLines ]
	);

	useEffect(
		() =>
			listen( 'vitrin:cart-changed', ( { action, cart } ) => {
				if ( action !== 'add' ) {
					announce(
						sprintf(
							/* translators: %s: an amount of money. */
							__( 'Cart updated. The total is %s.', 'vitrin' ),
							cart.extensions.vitrin.total
						)
					);
				}
			} ),
		[ announce ]
	);

	return (
		<Overlay
			id={ PANEL }
			title={ __( 'Your cart', 'vitrin' ) }
			badge={ count ? formatQuantity( count ) : undefined }
			placement="side"
			beforeLeave={ settle }
		>
			<CartContents config={ config } />
		</Overlay>
	);
}
