/** Reads what is chosen in a product's form, be that Vitrin's, WooCommerce's or a plugin's. */
import { onTriggered } from '../../shared/triggered';

export type Choice = {
	variation: number;
	/** As a query: `quantity=2`, or for a group `quantity[12]=2`. */
	quantities: string;
};

const VARIATION = '[name=variation_id]';

/** The form that stands on the page, rather than in a quick view. */
export const formFor = ( productId: number ) =>
	[
		...document.querySelectorAll< HTMLInputElement >(
			`[name=add-to-cart][value="${ productId }"]`
		),
	].find( ( field ) => ! field.closest( 'dialog' ) )?.form ?? undefined;

export function choiceIn( form: HTMLFormElement ): Choice {
	const fields = [
		...form.querySelectorAll< HTMLInputElement >(
			'[name=quantity], [name^="quantity["]'
		),
	].filter(
		( { type, checked, value } ) =>
			Number( value ) > 0 && ( type !== 'checkbox' || checked )
	);
	return {
		variation:
			Number(
				form.querySelector< HTMLInputElement >( VARIATION )?.value
			) || 0,
		quantities: `${ new URLSearchParams(
			fields.map( ( { name, value } ) => [ name, `${ +value }` ] )
		) }`,
	};
}

export function watchChoice(
	form: HTMLFormElement,
	onChange: () => void
): void {
	form.addEventListener( 'change', onChange );
	onTriggered( form, 'change', onChange );
	// A hidden field's value is its attribute, however a script sets it.
	form.querySelectorAll( VARIATION ).forEach( ( field ) =>
		new window.MutationObserver( onChange ).observe( field, {
			attributeFilter: [ 'value' ],
		} )
	);
}
