import { dispatch } from '@wordpress/data';
import type { CartConfig } from '../../shared/config';
import { parseQuantity } from '../../shared/quantity';
import { cartStore } from '../../store/cart';
import { confirmAdd } from './after-add';

export async function addFromCard(
	button: HTMLElement,
	config: CartConfig
): Promise< void > {
	const id = Number( button.getAttribute( 'value' ) );
	const field = button
		.closest( 'form' )
		?.querySelector< HTMLInputElement >( '[name=quantity]' );
	const typed = parseQuantity( field?.value ?? '' ) ?? 0;
	const quantity = typed > 0 ? typed : 1;

	const outcome = await dispatch( cartStore ).addItem(
		{ id, quantity },
		button
	);
	if ( outcome.ok ) {
		const added = outcome.changes.find( ( { line } ) => line.id === id );
		await confirmAdd( config, added?.line.extensions.vitrin.name );
	}
}
