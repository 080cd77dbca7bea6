import { listen } from '../../shared/events';
import type { Recount } from './keep-total';

type Field = HTMLInputElement | HTMLSelectElement;

/** Gives the page's own product the options and the quantity that the shopper picks in the page's form. */
export function followPageForm(
	form: HTMLFormElement,
	recount: Recount
): void {
	const source = document.getElementById(
		form.querySelector< HTMLElement >( '[data-follows]' )?.dataset
			.follows ?? ''
	);
	if ( ! ( source instanceof HTMLFormElement ) ) {
		return;
	}

	const fields = [
		...form.querySelectorAll< Field >(
			'[data-own] select, [data-own] [type=hidden]'
		),
	];
	const valuesIn = ( data: FormData ) =>
		fields.map( ( { name } ) =>
			String( data.get( name.replace( /^.*\[|\]$/g, '' ) ) ?? '' )
		);

	// Only what changes there is copied, so that a choice made here stays until then.
	let known = fields.map( ( field ) =>
		field instanceof HTMLSelectElement
			? ( field.querySelector< HTMLOptionElement >( '[selected]' )
					?.value ?? '' )
			: ( source.querySelector< HTMLInputElement >( '[name=quantity]' )
					?.defaultValue ?? '' )
	);

	const follow = () => {
		const values = valuesIn( new FormData( source ) );
		const changed = fields.filter(
			( _, at ) => values[ at ] !== known[ at ]
		);
		known = values;
		for ( const field of changed ) {
			field.value = values[ fields.indexOf( field ) ] ?? '';
		}
		if ( changed.length ) {
			recount();
		}
	};

	follow();
	source.addEventListener( 'change', follow );
	// The form's Clear button and plugins change the choice without a `change`.
	listen( 'vitrin:variation-changed', follow );
}
