/** What a product's form holds, and so how it must be sent. */
import type { NewItem } from '../../shared/early-cart';
import type { ProductData } from '../../shared/product';
import { parseQuantity } from '../../shared/quantity';

const OWN_FIELDS = [
	'add-to-cart',
	'product_id',
	'variation_id',
	'quantity',
	'vitrin-form',
];

/** Gift cards, subscription switches and cart edits end on a page of their own. */
const NEEDS_PAGE =
	/gift.?card|^wc_gc_|switch.?subscription|^_wcsnonce$|delete.?cart.?key/i;

/** What `templates/product-form.php` prints beside the form. */
export const dataOf = ( form: HTMLFormElement ): ProductData | null =>
	JSON.parse(
		form.closest( '.vitrin-buy' )?.querySelector( ':scope > script' )
			?.textContent || 'null'
	);

export function submitsNormally(
	form: HTMLFormElement,
	button: HTMLElement | null
): boolean {
	const names = [
		...new FormData( form ).keys(),
		...new URLSearchParams( window.location.search ).keys(),
	];
	// Any other button is another plugin's, or "buy now".
	return (
		form.getAttribute( 'method' ) !== 'post' ||
		( !! button && ! button.matches( '.vitrin-form__add' ) ) ||
		names.some( ( name ) => NEEDS_PAGE.test( name ) )
	);
}

/** The item for the Store API, if the form has only our own fields. Any other goes to WooCommerce's classic handler. */
export function itemIn(
	form: HTMLFormElement,
	{ productId, attributes, sentTo }: ProductData
): NewItem | null {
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

	return sentTo === 'api' && names.every( ( name ) => known.includes( name ) )
		? {
				id: Number( fields.get( 'variation_id' ) ) || productId,
				quantity:
					parseQuantity( String( fields.get( 'quantity' ) ) ) || 1,
				variation: attributes.map( ( { field } ) => ( {
					attribute: field,
					value: String( fields.get( field ) ),
				} ) ),
			}
		: null;
}
