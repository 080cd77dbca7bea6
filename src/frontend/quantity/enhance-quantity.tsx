/** Puts the quantity field in the place of a form's own input, which stays on, hidden, as what is sent. */
import { flushSync, useSyncExternalStore } from '@wordpress/element';
import {
	clamp,
	parseQuantity,
	stepQuantity,
	toLimits,
} from '../../shared/quantity';
import type { Verdict } from '../../shared/quantity';
import { onTriggered } from '../../shared/triggered';
import { renderIsland } from '../runtime/render-island';
import { QuantityField } from './QuantityField';

const limitsOf = ( input: HTMLInputElement ) =>
	toLimits( {
		min: input.getAttribute( 'min' ),
		max: input.getAttribute( 'max' ),
		step: input.getAttribute( 'step' ),
	} );

const valueOf = ( input: HTMLInputElement ) =>
	parseQuantity( input.value ) ?? 0;

const moved = new WeakMap< HTMLInputElement, Verdict[ 'problem' ] >();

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

export function stepInput( input: HTMLInputElement, direction: 1 | -1 ): void {
	setValue(
		input,
		stepQuantity( valueOf( input ), direction, limitsOf( input ) )
	);
}

export function setLimits(
	input: HTMLInputElement,
	{ min, max, step }: { min: number; max: number | null; step: number }
): void {
	for ( const [ name, value ] of Object.entries( { min, max, step } ) ) {
		input.setAttribute( name, String( value ?? '' ) );
	}
	const before = valueOf( input );
	const limits = limitsOf( input );
	const value = clamp( Math.round( before / step ) * step, limits );
	const reasons = {
		below: before < limits.min,
		above: before > limits.max,
		step: before !== value,
	};
	setValue(
		input,
		value,
		( [ 'below', 'above', 'step' ] as const ).find(
			( name ) => reasons[ name ]
		)
	);
}

function Stepper( { input, name }: { input: HTMLInputElement; name: string } ) {
	useSyncExternalStore(
		( notify ) => {
			input.addEventListener( 'change', notify );
			return () => input.removeEventListener( 'change', notify );
		},
		() =>
			JSON.stringify( [
				input.value,
				limitsOf( input ),
				moved.get( input ),
			] )
	);
	return (
		<QuantityField
			value={ valueOf( input ) }
			limits={ limitsOf( input ) }
			productName={ name }
			movedBy={ moved.get( input ) }
			onChange={ ( value ) => setValue( input, value ) }
		/>
	);
}

export function enhanceQuantity( slot: HTMLElement ): void {
	const plain = slot.querySelector< HTMLElement >( '.vitrin-quantity' );
	const input = plain?.querySelector( 'input' );
	if ( ! plain || ! input ) {
		return;
	}
	// Do not swap the field while the shopper is using it.
	if ( plain.matches( ':focus-within' ) ) {
		plain.addEventListener(
			'focusout',
			() => setTimeout( () => enhanceQuantity( slot ) ),
			{ once: true }
		);
		return;
	}
	// Express payment buttons look for a number field, so it stays. Being read-only exempts it from
	// validation, whose message nobody would see.
	input.readOnly = true;
	plain.hidden = true;
	onTriggered( input, 'change', () =>
		input.dispatchEvent( new Event( 'change' ) )
	);
	const holder = document.createElement( 'div' );
	plain.after( holder );
	flushSync( () =>
		renderIsland(
			<Stepper input={ input } name={ slot.dataset.name ?? '' } />,
			holder
		)
	);
}
