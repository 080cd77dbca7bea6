import { useDispatch, useSelect } from '@wordpress/data';
import { __, _x, sprintf } from '@wordpress/i18n';
import type { MouseEvent } from 'react';
import type { Cart } from '../../shared/cart';
import type { CartConfig } from '../../shared/config';
import { cartStore } from '../../store/cart';
import { CouponForm } from './CouponForm';
import { Slot } from './Slot';

function stillToCome( {
	needs_shipping: needsShipping,
	extensions,
}: Cart ): string {
	if ( extensions.vitrin.excludesTax ) {
		return needsShipping
			? __( 'Tax and shipping are calculated at checkout.', 'vitrin' )
			: __( 'Tax is calculated at checkout.', 'vitrin' );
	}
	return needsShipping
		? __( 'Shipping is calculated at checkout.', 'vitrin' )
		: '';
}

export function CartTotals( {
	cart,
	config,
}: {
	cart: Cart;
	config: CartConfig;
} ) {
	const { subtotal, coupons, total, slots } = cart.extensions.vitrin;
	const isUpdating = useSelect(
		( select ) => select( cartStore ).isUpdating(),
		[]
	);
	const { removeCoupon } = useDispatch( cartStore );

	function remove( event: MouseEvent< HTMLElement >, code: string ) {
		// The button is about to go, so focus moves on to the first control that stays.
		event.currentTarget
			.closest( '.vitrin-cart__footer' )
			?.querySelector< HTMLElement >( 'summary, a' )
			?.focus();
		removeCoupon( code );
	}

	return (
		<div className="vitrin-cart__footer">
			{ config.showCoupon && <CouponForm /> }
			<dl className="vitrin-cart__totals" aria-busy={ isUpdating }>
				<div>
					<dt>{ __( 'Subtotal', 'vitrin' ) }</dt>
					<dd className="vitrin-amount">{ subtotal }</dd>
				</div>
				{ coupons.map( ( { code, discount } ) => (
					<div key={ code }>
						<dt>
							<span className="vitrin-cart__coupon-code">
								{ code }
							</span>
							<button
								type="button"
								className="vitrin-text-button"
								aria-label={ sprintf(
									/* translators: %s: a coupon code. */
									__( 'Remove coupon %s', 'vitrin' ),
									code
								) }
								onClick={ ( event ) => remove( event, code ) }
							>
								{ __( 'Remove', 'vitrin' ) }
							</button>
						</dt>
						<dd className="vitrin-amount">{ discount }</dd>
					</div>
				) ) }
				{ coupons.length > 0 && (
					<div>
						<dt>{ __( 'Total', 'vitrin' ) }</dt>
						<dd className="vitrin-amount">{ total }</dd>
					</div>
				) }
			</dl>
			<Slot html={ slots.totals } />
			<p className="vitrin-cart__note">{ stillToCome( cart ) }</p>
			<div className="vitrin-cart__links">
				<a
					className="vitrin-button vitrin-button--outline"
					href={ config.cartUrl }
				>
					{ __( 'View cart', 'vitrin' ) }
				</a>
				<a
					className="vitrin-button wp-element-button"
					href={ config.checkoutUrl }
				>
					{ _x(
						'Checkout',
						'a button that leads to the checkout',
						'vitrin'
					) }
				</a>
			</div>
			<Slot html={ slots.after } />
		</div>
	);
}
