/** Keeps the cart page's cross-sells true to the cart. See `includes/storefront/Checkout/CartCrossSells.php`. */
import { select } from '@wordpress/data';
import type { Cart } from '../../shared/cart';
import { listen } from '../../shared/events';
import { request } from '../../store/api/request';
import { cartStore } from '../../store/cart';

export function followCrossSells( holder: HTMLElement ): void {
	let wanted = holder.dataset.products;

	async function follow( { items }: Cart ) {
		const products = items.map( ( { id } ) => id ).join();
		if ( products === wanted ) {
			return;
		}
		wanted = products;
		const reply = await request< { html: string } >( {
			url: holder.dataset.url,
			cache: 'no-store',
		} ).catch( () => null );

		if ( products !== wanted ) {
			return;
		}
		if ( ! reply ) {
			// The old suggestions stay, and the next reply from the cart tries again.
			wanted = undefined;
			return;
		}
		const hadFocus = holder.matches( ':focus-within' );
		holder.innerHTML = reply.html;
		window.vitrin.scan( holder );
		if ( hadFocus ) {
			holder.focus( { preventScroll: true } );
		}
	}

	listen( 'vitrin:cart-received', ( { cart } ) => follow( cart ) );
	const known = select( cartStore ).getCart();
	if ( known ) {
		follow( known );
	}
}
