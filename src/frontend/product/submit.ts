/** Checks a form as it is submitted, and sends it in the background where that is safe. */
import { select } from '@wordpress/data';
import { __, sprintf } from '@wordpress/i18n';
import type { ProductData } from '../../shared/product';
import { parseQuantity } from '../../shared/quantity';
import { NONE, findVariation } from '../../shared/variations';
import type { Choice } from '../../shared/variations';
import { productsStore } from '../../store/products';
import { addInBackground } from './add-in-background';
import { submitsNormally } from './form-fields';
import type { ShowNotices } from './FormNotices';
import { pickedIn, pickersOf } from './pickers';

/** Checks the variation's own details once they have arrived, and the table until then. */
function isUnavailable(
	form: HTMLFormElement,
	data: ProductData,
	choice: Choice
): boolean {
	const found = findVariation( data, choice );
	const details = select( productsStore ).getForm(
		form.getAttribute( 'id' ) ?? ''
	)?.variation;
	return details && details.variation_id === found?.id
		? ! details.vitrin.canBuy
		: !! found?.isSoldOut;
}

/** What keeps the form from being sent, if anything. It moves the focus to what needs choosing. */
function obstacle( form: HTMLFormElement, data: ProductData ): string {
	const pickers = pickersOf( form );
	const at = pickers.findIndex( ( picker ) => pickedIn( picker ) === NONE );
	const open = pickers[ at ];
	if ( open ) {
		(
			open.radios.find( ( { disabled } ) => ! disabled ) ?? open.list
		).focus();
		return sprintf(
			/* translators: %s: the name of an attribute, such as Size. */ __(
				'Please choose an option for “%s”.',
				'vitrin'
			),
			data.attributes[ at ]?.label ?? ''
		);
	}
	if ( isUnavailable( form, data, pickers.map( pickedIn ) ) ) {
		return __(
			'This combination cannot be bought right now. Please choose another.',
			'vitrin'
		);
	}
	const rows = [
		...form.querySelectorAll< HTMLInputElement >(
			'.vitrin-group [name^="quantity["]'
		),
	];
	return rows.length && ! rows.some( ( { value } ) => parseQuantity( value ) )
		? __( 'Please choose a quantity for at least one product.', 'vitrin' )
		: '';
}

/** Gives the function that submits by a button, and resolves when the product is in the cart or refused. */
export function handleSubmits(
	form: HTMLFormElement,
	data: ProductData,
	showNotices: ShowNotices,
	onRefusal: () => void
) {
	let pending: Promise< void > | undefined;

	// Listen on the window, so that other plugins' listeners run first and can cancel the submit.
	const listening = new AbortController();
	window.addEventListener(
		'submit',
		( event ) => {
			if ( ! form.isConnected ) {
				listening.abort();
			}
			if ( event.target !== form || event.defaultPrevented ) {
				return;
			}
			const text = obstacle( form, data );
			showNotices( text ? [ { kind: 'error', text } ] : [] );
			if (
				text ||
				( data.sentTo !== 'page' &&
					! submitsNormally( form, event.submitter ) )
			) {
				event.preventDefault();
				pending ??= text
					? undefined
					: addInBackground(
							form,
							data,
							// Also for the sticky bar, since plugins look for the form around the button.
							form.querySelector( '.vitrin-form__add' ) ?? form,
							showNotices
						)
							.then( ( isRefused ) => {
								if ( isRefused ) {
									onRefusal();
								}
							} )
							.finally( () => ( pending = undefined ) );
			}
		},
		{ signal: listening.signal }
	);

	return async ( button: HTMLElement ) => {
		form.requestSubmit( button );
		await pending;
	};
}
