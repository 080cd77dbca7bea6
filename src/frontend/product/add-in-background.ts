import { dispatch, select } from '@wordpress/data';
import { readConfig } from '../../shared/config';
import { htmlToText } from '../../shared/html-to-text';
import type { ProductData } from '../../shared/product';
import { parseQuantity } from '../../shared/quantity';
import { cartStore } from '../../store/cart';
import { uiStore } from '../../store/ui';
import type { Notice } from '../../store/ui';
import { confirmAdd } from '../cart/after-add';
import { navigate } from '../overlay/history';
import { setValue } from '../quantity/enhance-quantity';
import type { ShowNotices } from './FormNotices';

const OWN_FIELDS = [
	'add-to-cart',
	'product_id',
	'variation_id',
	'quantity',
	'vitrin-form',
];
const KINDS: Record< string, Notice[ 'kind' ] > = {
	error: 'error',
	success: 'success',
};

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
	if ( reply?.redirect ) {
		await navigate( reply.redirect );
		return false;
	}

	const notices = ( reply?.notices ?? [] ).map(
		( { type, html } ): Notice => ( {
			kind: KINDS[ type ] ?? 'info',
			text: htmlToText( html ),
		} )
	);
	const hasError = notices.some( ( { kind } ) => kind === 'error' );
	showNotices(
		outcome.ok || hasError
			? notices
			: [ ...notices, { kind: 'error', text: outcome.message } ]
	);

	// Of a group that was added in part, a second try must not add that part again.
	for ( const { line } of outcome.ok && hasError ? outcome.changes : [] ) {
		form.querySelectorAll< HTMLInputElement >(
			`[name="quantity[${ line.id }]"]`
		).forEach( ( input ) => setValue( input, 0 ) );
	}

	const config = readConfig().cart;
	if ( outcome.ok && ! hasError && config ) {
		const [ only, ...others ] = outcome.changes;
		const before = select( uiStore ).getTopOverlay();
		await confirmAdd(
			config,
			others.length ? undefined : only?.line.extensions.vitrin.name
		);
		// The panel has opened over the form's notices, so repeat the first one there.
		if ( notices[ 0 ] && select( uiStore ).getTopOverlay() !== before ) {
			dispatch( uiStore ).showNotice( {
				kind: 'info',
				text: notices.map( ( { text } ) => text ).join( ' ' ),
			} );
		}
	}
	return ! outcome.ok || hasError;
}
