/**
 * The swatches and selects of `templates/picker.php`. Every picker has a select, even if hidden, and it holds
 * the value.
 */
import { __, sprintf } from '@wordpress/i18n';
import { formatQuantity } from '../../shared/quantity';
import { NONE } from '../../shared/variations';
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

function noteFor( { state, left, isWithheld }: Option ): string {
	if ( isWithheld ) {
		return __( 'Not available', 'vitrin' );
	}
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

/** `clearing` gives the swatch that a second press clears, if any. */
export function listenTo(
	picker: Picker,
	onPick: ( value: number ) => void,
	clearing: () => HTMLInputElement | undefined
): void {
	const { root, list } = picker;
	const quieten = ( isQuiet: boolean ) =>
		root.classList.toggle( 'vitrin-picker-field--quiet', isQuiet );

	root.addEventListener( 'change', ( { target } ) =>
		onPick( target === list ? list.selectedIndex - 1 : pickedIn( picker ) )
	);
	root.addEventListener( 'click', ( { target } ) => {
		if ( target === clearing() ) {
			onPick( NONE );
		}
	} );
	root.addEventListener( 'keydown', ( event ) => {
		// A tooltip must be dismissable where it stands.
		quieten( event.key === 'Escape' );
		if ( event.key === ' ' && event.target === clearing() ) {
			event.preventDefault();
			onPick( NONE );
		}
	} );
	root.addEventListener( 'pointerleave', () => quieten( false ) );
}
