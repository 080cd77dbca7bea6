/**
 * The first product into an empty cart. The Store API would first need a nonce, and the store needs React, so the card's
 * form is posted at once and its button confirms it. The cart's script does the rest when it comes.
 */
import { mayHaveCart, paintCartButtons } from '../../shared/cart-summary';
import { showFailure } from '../../shared/features';
import { formatQuantity } from '../../shared/quantity';
import { postEarly } from '../../store/api/post-early';
import { fieldsOf } from '../cart/card-fields';

const TICK = 'M5 12.5 10 17.5 19 7';

export async function addFirst( button: HTMLElement ): Promise< boolean > {
	const form = button.closest( 'form' );
	// Two requests at once can lose a change, so any further add waits for the store.
	if ( ! form || mayHaveCart() || window.vitrinEarly ) {
		return false;
	}
	const fields = fieldsOf( button );
	if ( ! fields ) {
		return true;
	}

	const icon = button.querySelector( 'path' );
	const label = button.querySelector( '.vitrin-card__button-text' );
	const show = ( shape?: string | null, text?: string | null ) => {
		icon?.setAttribute( 'd', shape ?? '' );
		label?.replaceChildren( text ?? '' );
	};
	const own = [ icon?.getAttribute( 'd' ), label?.textContent ] as const;
	const reply = postEarly( form.action, fields.body );
	window.vitrinEarly = {
		firstAdd: { button, reply, restore: () => show( ...own ) },
	};

	// This is awaited before the cart's script awaits it, so the tick is never shown after it was taken off.
	const answer = await reply;
	if ( typeof answer !== 'string' && answer.added ) {
		show( TICK, answer.confirmation );
		paintCartButtons( { count: formatQuantity( answer.count ) } );
	} else {
		// The cart's script says why.
		await window.vitrin.load( 'cart' ).catch( showFailure );
	}
	return true;
}
