import { useDispatch, useSelect } from '@wordpress/data';
import { __ } from '@wordpress/i18n';
import { mayHaveCart } from '../../shared/cart-summary';
import type { CartConfig } from '../../shared/config';
import { htmlToText } from '../../shared/html-to-text';
import { cartStore } from '../../store/cart';
import { Icon } from '../runtime/Icon';
import { CartLine } from './CartLine';
import { CartTotals } from './CartTotals';
import { CrossSells } from './CrossSells';
import { FreeShippingBar } from './FreeShippingBar';
import { nestRows } from './nest-rows';
import { RemovedLine } from './RemovedLine';
import { Slot } from './Slot';

function Waiting() {
	const error = useSelect(
		( select ) => select( cartStore ).getLoadError(),
		[]
	);
	const { refresh } = useDispatch( cartStore );

	return (
		<div className="vitrin-cart__state">
			{ error ? (
				<>
					<p role="alert">{ error }</p>
					<button
						type="button"
						className="vitrin-button wp-element-button"
						onClick={ () => refresh() }
					>
						{ __( 'Try again', 'vitrin' ) }
					</button>
				</>
			) : (
				<span
					className="vitrin-spinner"
					role="progressbar"
					aria-label={ __( 'Loading…', 'vitrin' ) }
				/>
			) }
		</div>
	);
}

function Empty( { shopUrl }: { shopUrl: string } ) {
	return (
		<div className="vitrin-cart__state">
			<Icon name="bag" />
			<p>{ __( 'Your cart is empty.', 'vitrin' ) }</p>
			<a className="vitrin-button wp-element-button" href={ shopUrl }>
				{ __( 'Start shopping', 'vitrin' ) }
			</a>
		</div>
	);
}

export function CartContents( { config }: { config: CartConfig } ) {
	const cart = useSelect( ( select ) => select( cartStore ).getCart(), [] );
	const rows = useSelect( ( select ) => select( cartStore ).getRows(), [] );

	if ( ! cart ) {
		return mayHaveCart() ? (
			<Waiting />
		) : (
			<Empty shopUrl={ config.shopUrl } />
		);
	}
	const isEmpty = ! cart.items.length;
	const { notices, slots, crossSells } = cart.extensions.vitrin;

	return (
		<>
			{ config.showFreeShipping && ! isEmpty && (
				<div className="vitrin-cart__shipping">
					<FreeShippingBar />
				</div>
			) }
			<div className="vitrin-cart__body">
				<div role="status">
					{ notices.map( ( { text } ) => (
						<p key={ text } className="vitrin-cart__notice">
							{ text }
						</p>
					) ) }
				</div>
				{ cart.errors.map( ( { message }, index ) => (
					<p key={ index } className="vitrin-cart__error">
						{ htmlToText( message ) }
					</p>
				) ) }
				<Slot html={ slots.before } />
				{ rows.length > 0 && (
					<ul className="vitrin-cart__lines">
						{ nestRows( rows ).map(
							( { line, isRemoved, parts } ) =>
								isRemoved ? (
									<RemovedLine
										key={ line.key }
										line={ line }
									/>
								) : (
									<CartLine
										key={ line.key }
										line={ line }
										parts={ parts }
									/>
								)
						) }
					</ul>
				) }
				<Slot
					html={ slots.afterLines }
					as={ slots.afterLines.startsWith( '<li' ) ? 'ul' : 'div' }
				/>
				{ isEmpty ? (
					<>
						<Empty shopUrl={ config.shopUrl } />
						<Slot html={ slots.after } />
					</>
				) : (
					<CrossSells html={ crossSells } />
				) }
			</div>
			{ ! isEmpty && <CartTotals cart={ cart } config={ config } /> }
		</>
	);
}
