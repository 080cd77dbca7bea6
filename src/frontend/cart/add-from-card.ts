import { dispatch } from '@wordpress/data';
import type { CartConfig } from '../../shared/config';
import { htmlToText } from '../../shared/html-to-text';
import { jQueryOn } from '../../shared/jquery';
import { parseQuantity } from '../../shared/quantity';
import { cartStore } from '../../store/cart';
import { uiStore } from '../../store/ui';
import { confirmAdd } from './after-add';

/** Adds through WooCommerce's classic handler, because plugins look for their extra fields in `$_POST`. */
async function post(
	button: HTMLElement,
	url: string,
	fields: Record< string, unknown >
) {
	const body = new FormData();
	Object.entries( fields ).forEach( ( [ name, value ] ) =>
		body.set( name, String( value ) )
	);

	const { outcome, reply } = await dispatch( cartStore ).postForm(
		url,
		body,
		button
	);
	if ( ! outcome.ok ) {
		const reason = reply?.notices.find( ( { type } ) => type === 'error' );
		dispatch( uiStore ).showNotice( {
			kind: 'error',
			text: reason ? htmlToText( reason.html ) : outcome.message,
		} );
	}
	return outcome;
}

export async function addFromCard(
	button: HTMLElement,
	config: CartConfig
): Promise< void > {
	const id = Number( button.getAttribute( 'value' ) );
	const form = button.closest( 'form' );
	const field = form?.querySelector< HTMLInputElement >( '[name=quantity]' );
	const typed = parseQuantity( field?.value ?? '' ) ?? 0;
	const own = {
		product_id: id,
		product_sku: button.dataset.product_sku,
		quantity: typed > 0 ? typed : 1,
	};

	// Other plugins may stop the add, or change what is sent, as they can for WooCommerce's own button.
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
		return;
	}
	const data = { ...own };
	page?.trigger( 'adding_to_cart', [ jQueryOn( button ), data ] );

	const outcome =
		form && Object.keys( data ).some( ( name ) => ! ( name in own ) )
			? await post( button, form.action, {
					...data,
					'add-to-cart': id,
					'vitrin-form': 1,
				} )
			: await dispatch( cartStore ).addItem(
					{ id, quantity: Number( data.quantity ) },
					button
				);
	if ( outcome.ok ) {
		const added = outcome.changes.find( ( { line } ) => line.id === id );
		await confirmAdd( config, added?.line.extensions.vitrin.name );
	}
}
