/**
 * The first product into an empty cart. The store needs React, so the request is sent at once and the button confirms
 * it. The cart's script does the rest when it comes.
 */
import type { Cart } from '../../shared/cart';
import { mayHaveCart, paintCartButtons } from '../../shared/cart-summary';
import type { FirstAdd } from '../../shared/early-cart';
import { showFailure } from '../../shared/features';
import { formatQuantity } from '../../shared/quantity';
import { addEarly } from '../../store/api/add-early';
import { fieldsOf } from '../cart/card-fields';
import { dataOf, itemIn, submitsNormally } from '../product/form-fields';

const TICK = 'M5 12.5 10 17.5 19 7';

/** Two requests at once can lose a change, so any further add waits for the store. */
const isFirst = () =>
	! mayHaveCart() && ! window.vitrinEarly && ! window.vitrin.has( 'cart' );

async function send( feature: string, add: FirstAdd, label: Element | null ) {
	const icon = add.button.querySelector( 'path' );
	const own = [ icon?.getAttribute( 'd' ), label?.textContent ] as const;
	const show = ( shape?: string | null, text?: string | null ) => {
		icon?.setAttribute( 'd', shape ?? '' );
		label?.replaceChildren( text ?? '' );
	};
	window.vitrinEarly = { firstAdd: add };
	add.sent = add.body ? undefined : addEarly( add.item );

	const response = await add.sent;
	const cart: Partial< Cart > | undefined =
		response instanceof Response && response.ok
			? await response
					.clone()
					.json()
					.catch( () => {} )
			: undefined;
	const confirmation = cart?.extensions?.vitrin?.confirmation;
	if ( confirmation && ! window.vitrin.has( 'cart' ) ) {
		show( TICK, confirmation );
		add.restore = () => show( ...own );
		paintCartButtons( { count: formatQuantity( cart.items_count ?? 0 ) } );
	} else {
		// The button's own script says how it went.
		await window.vitrin.load( feature ).catch( showFailure );
	}
	return true;
}

export function addFirstFromCard( button: HTMLElement ) {
	if ( ! isFirst() ) {
		return false;
	}
	const fields = fieldsOf( button );
	return (
		! fields ||
		send(
			'cart',
			{ button, ...fields },
			button.querySelector( '.vitrin-card__button-text' )
		)
	);
}

/** Only for a simple product's form with nothing to correct. Choosing options takes long enough for the store to come. */
export function addFirstFromForm( button: HTMLElement ) {
	const form = button.closest( 'form' );
	const data = form && dataOf( form );
	if (
		! data ||
		! isFirst() ||
		data.attributes.length ||
		! itemIn( form, data ) ||
		submitsNormally( form, button ) ||
		! form.checkValidity()
	) {
		return false;
	}

	// Other plugins hear the submit first. They may cancel it, or add a field, which the page's own submit then carries.
	let sending: Promise< boolean > | undefined;
	const take = ( event: Event ) => {
		const item = ! event.defaultPrevented && itemIn( form, data );
		if ( item ) {
			event.preventDefault();
			sending = send( 'product', { button, item }, button );
		}
	};
	window.addEventListener( 'submit', take );
	form.requestSubmit( button );
	window.removeEventListener( 'submit', take );
	return sending ?? true;
}
