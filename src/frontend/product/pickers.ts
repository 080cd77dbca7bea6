/** The swatches and lists of `templates/picker.php`. The list is always there, and is the one that is read. */
import { __, sprintf } from '@wordpress/i18n';
import { formatQuantity } from '../../shared/quantity';
import type { Option } from '../../shared/variations';

export type Picker = {
	root: HTMLElement;
	list: HTMLSelectElement;
	radios: HTMLInputElement[];
};

export function pickersOf( form: HTMLFormElement ): Picker[] {
	return [
		...form.querySelectorAll< HTMLElement >( '.vitrin-picker-field' ),
	].flatMap( ( root ) => {
		const list = root.querySelector( 'select' );
		return list
			? [
					{
						root,
						list,
						radios: [
							...root.querySelectorAll< HTMLInputElement >(
								'[type=radio]'
							),
						],
					},
				]
			: [];
	} );
}

/** What the shopper has picked, before the script arrived or since. */
export const pickedIn = ( { list, radios }: Picker ) =>
	radios.length
		? radios.findIndex( ( { checked } ) => checked )
		: list.selectedIndex - 1;

export const labelIn = ( { list }: Picker, value: number ) =>
	list.options[ value + 1 ]?.dataset.label ?? '';

function noteFor( { state, left }: Option ): string {
	if ( state === 'available' ) {
		return left
			? sprintf(
					/* translators: %s: a quantity. */
					__( 'Only %s left', 'vitrin' ),
					formatQuantity( left )
				)
			: '';
	}
	return state === 'sold-out'
		? __( 'Sold out', 'vitrin' )
		: __( 'Not with this choice', 'vitrin' );
}

function setText( element: Element | null | undefined, text: string ) {
	if ( element && element.textContent !== text ) {
		element.textContent = text;
	}
}

export function paintPicker(
	picker: Picker,
	value: number,
	options: Option[],
	mayPickUnavailable: boolean
): void {
	picker.list.selectedIndex = value + 1;
	setText(
		picker.root.querySelector( '.vitrin-picker-field__chosen' ),
		labelIn( picker, value )
	);

	options.forEach( ( option, index ) => {
		const note = noteFor( option );
		const isBlocked =
			option.state === 'unavailable' && ! mayPickUnavailable;
		const radio = picker.radios[ index ];
		const entry = picker.list.options[ index + 1 ];
		if ( radio ) {
			radio.checked = index === value;
			radio.disabled = isBlocked;
			if (
				radio.parentElement &&
				radio.parentElement.dataset.state !== option.state
			) {
				radio.parentElement.dataset.state = option.state;
			}
			setText(
				radio.parentElement?.querySelector( '.vitrin-swatch__note' ),
				note
			);
		} else if ( entry ) {
			entry.disabled = isBlocked;
			setText(
				entry,
				labelIn( picker, index ) + ( note && ` – ${ note }` )
			);
		}
	} );
}
