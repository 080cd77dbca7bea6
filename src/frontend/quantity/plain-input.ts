/** A form's own quantity input, as the server prints it. */
import { parseQuantity, stepQuantity, toLimits } from '../../shared/quantity';
import type { Verdict } from '../../shared/quantity';

export const limitsOf = ( input: HTMLInputElement ) =>
	toLimits( {
		min: input.getAttribute( 'min' ),
		max: input.getAttribute( 'max' ),
		step: input.getAttribute( 'step' ),
	} );

export const valueOf = ( input: HTMLInputElement ) =>
	parseQuantity( input.value ) ?? 0;

/** Why a value was changed, if not by the shopper. */
export const moved = new WeakMap< HTMLInputElement, Verdict[ 'problem' ] >();

/** With the events that typing would fire, since payment buttons and price plugins listen for them. */
export function setValue(
	input: HTMLInputElement,
	value: number,
	movedBy?: Verdict[ 'problem' ]
): void {
	const isNew = input.value !== String( value );
	input.value = String( value );
	moved.set( input, movedBy );
	for ( const name of isNew ? [ 'input', 'change' ] : [ 'change' ] ) {
		input.dispatchEvent( new Event( name, { bubbles: true } ) );
	}
}

/** A press on the plus or minus beside the input. */
export function stepBy( button: HTMLElement, direction: 1 | -1 ): void {
	const input = button.parentElement?.querySelector( 'input' );
	if ( input ) {
		setValue(
			input,
			stepQuantity( valueOf( input ), direction, limitsOf( input ) )
		);
	}
}
