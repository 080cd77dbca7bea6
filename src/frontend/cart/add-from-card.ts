import { dispatch } from '@wordpress/data';
import type { CartConfig } from '../../shared/config';
import type { FirstAdd, PostReply } from '../../shared/early-cart';
import { htmlToText } from '../../shared/html-to-text';
import { cartStore } from '../../store/cart';
import type { Outcome } from '../../store/cart/conversation';
import { uiStore } from '../../store/ui';
import { confirmAdd } from './after-add';
import { fieldsOf } from './card-fields';

/** Shows why WooCommerce's classic handler refused. */
function explained( {
	outcome,
	reply,
}: {
	outcome: Outcome;
	reply?: PostReply;
} ) {
	if ( ! outcome.ok ) {
		const reason = reply?.notices.find( ( { type } ) => type === 'error' );
		dispatch( uiStore ).showNotice( {
			kind: 'error',
			text: reason ? htmlToText( reason.html ) : outcome.message,
		} );
	}
	return outcome;
}

async function confirm(
	button: HTMLElement,
	outcome: Outcome,
	config: CartConfig
) {
	if ( outcome.ok ) {
		const id = Number( button.getAttribute( 'value' ) );
		const added = outcome.changes.find( ( { line } ) => line.id === id );
		await confirmAdd( config, added?.line.extensions.vitrin.name );
	}
}

/** Also goes on from where `starter/first-add.ts` has got, which is then given. */
export async function addFromCard(
	button: HTMLElement,
	config: CartConfig,
	add: Omit< FirstAdd, 'button' > | null = fieldsOf( button )
): Promise< void > {
	if ( ! add ) {
		return;
	}
	const form = button.closest( 'form' );
	const { addItem, postForm } = dispatch( cartStore );
	const outcome =
		form && add.body
			? explained( await postForm( form.action, add.body, button ) )
			: await addItem( add.item, button, { sent: add.sent } );
	add.restore?.();
	await confirm( button, outcome, config );
}
