import { dispatch } from '@wordpress/data';
import type { ProductData } from '../../shared/product';
import { parseQuantity } from '../../shared/quantity';
import { cartStore } from '../../store/cart';
import { reportPost } from '../cart/after-add';
import { setValue } from '../quantity/plain-input';
import type { ShowNotices } from './FormNotices';

const OWN_FIELDS = [
	'add-to-cart',
	'product_id',
	'variation_id',
	'quantity',
	'vitrin-form',
];

/**
 * A form with only our own fields goes to the Store API. Any other is posted to WooCommerce's classic
 * handler.
 */
async function send(
	form: HTMLFormElement,
	{ productId, attributes, sentTo }: ProductData,
	source: HTMLElement
) {
	const fields = new FormData( form );
	const known = [
		...OWN_FIELDS,
		...attributes.map( ( { field } ) => field ),
	];
	// Look at the elements, since `FormData` leaves out an unticked box that a plugin may require.
	const names = [ ...form.elements ].flatMap( ( element ) =>
		element.matches( 'button' )
			? []
			: ( element.getAttribute( 'name' ) ?? [] )
	);

	if (
		sentTo === 'api' &&
		names.every( ( name ) => known.includes( name ) )
	) {
		const item = {
			id: Number( fields.get( 'variation_id' ) ) || productId,
			quantity: parseQuantity( String( fields.get( 'quantity' ) ) ) || 1,
			variation: attributes.map( ( { field } ) => ( {
				attribute: field,
				value: String( fields.get( field ) ),
			} ) ),
		};
		return {
			reply: undefined,
			outcome: await dispatch( cartStore ).addItem( item, source, {
				isQuiet: true,
			} ),
		};
	}
	return dispatch( cartStore ).postForm(
		form.getAttribute( 'action' ) ?? '',
		fields,
		source
	);
}

/** Resolves to whether any of it was refused. */
export async function addInBackground(
	form: HTMLFormElement,
	data: ProductData,
	source: HTMLElement,
	showNotices: ShowNotices
): Promise< boolean > {
	const { reply, outcome } = await send( form, data, source );
	const isRefused = await reportPost( { reply, outcome }, showNotices );

	// Of a group that was added in part, a second try must not add that part again.
	for ( const { line } of outcome.ok && isRefused ? outcome.changes : [] ) {
		form.querySelectorAll< HTMLInputElement >(
			`[name="quantity[${ line.id }]"]`
		).forEach( ( input ) => setValue( input, 0 ) );
	}
	return isRefused;
}
