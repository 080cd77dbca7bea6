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

export async function addFromCard(
	button: HTMLElement,
	config: CartConfig
): Promise< void > {
	const fields = fieldsOf( button );
	if ( ! fields ) {
		return;
	}
	const form = button.closest( 'form' );
	const { addItem, postForm } = dispatch( cartStore );
	// Plugins look for their extra fields in `$_POST`, which only the classic handler fills.
	const outcome =
		form && fields.hasMore
			? explained( await postForm( form.action, fields.body, button ) )
			: await addItem( fields.item, button );
	await confirm( button, outcome, config );
}

/** Goes on from where `starter/first-add.ts` has got. */
export async function finishFirstAdd(
	{ button, reply, restore }: FirstAdd,
	config: CartConfig
): Promise< void > {
	const result = await dispatch( cartStore ).followPost( reply, button );
	restore();
	await confirm( button, explained( result ), config );
}
