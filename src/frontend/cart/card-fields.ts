import { jQueryOn } from '../../shared/jquery';
import { parseQuantity } from '../../shared/quantity';

/**
 * What a card's button sends. Other plugins may change that, as they can for WooCommerce's own button, or stop the add,
 * which gives null. There is a `body` if they have added a field, since they look for that in `$_POST`.
 */
export function fieldsOf( button: HTMLElement ) {
	const id = Number( button.getAttribute( 'value' ) );
	const field = button
		.closest( 'form' )
		?.querySelector< HTMLInputElement >( '[name=quantity]' );
	const typed = parseQuantity( field?.value ?? '' ) ?? 0;
	const own = {
		product_id: id,
		product_sku: button.dataset.product_sku,
		quantity: typed > 0 ? typed : 1,
	};

	const page = jQueryOn( document.body );
	if (
		page?.triggerHandler( 'should_send_ajax_request.adding_to_cart', [
			jQueryOn( button ),
		] ) === false
	) {
		page.trigger( 'ajax_request_not_sent.adding_to_cart', [
			false,
			false,
			jQueryOn( button ),
		] );
		return null;
	}
	const data = { ...own };
	page?.trigger( 'adding_to_cart', [ jQueryOn( button ), data ] );

	// As WooCommerce's classic handler takes them.
	const body = new FormData();
	Object.entries( { ...data, 'add-to-cart': id, 'vitrin-form': 1 } ).forEach(
		( [ name, value ] ) => body.set( name, String( value ) )
	);
	return {
		item: { id, quantity: Number( data.quantity ) },
		...( Object.keys( data ).some( ( name ) => ! ( name in own ) ) && {
			body,
		} ),
	};
}
