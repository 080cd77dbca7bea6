/** Puts the quantity field in the place of a form's own input, which stays on, hidden, as what is sent. */
import { flushSync, useSyncExternalStore } from '@wordpress/element';
import {
	clamp,
	parseQuantity,
	stepQuantity,
	toLimits,
} from '../../shared/quantity';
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

function setValue( input: HTMLInputElement, value: number ) {
	input.value = String( value );
	input.dispatchEvent( new Event( 'change', { bubbles: true } ) );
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
	setValue(
		input,
		clamp( Math.round( valueOf( input ) / step ) * step, limitsOf( input ) )
	);
}

function Stepper( { input, name }: { input: HTMLInputElement; name: string } ) {
	useSyncExternalStore(
		( notify ) => {
			input.addEventListener( 'change', notify );
			return () => input.removeEventListener( 'change', notify );
		},
		() => JSON.stringify( [ input.value, limitsOf( input ) ] )
	);
	return (
		<QuantityField
			value={ valueOf( input ) }
			limits={ limitsOf( input ) }
			productName={ name }
			onChange={ ( value ) => setValue( input, value ) }
		/>
	);
}

export function enhanceQuantity( slot: HTMLElement ): void {
	const plain = slot.firstElementChild as HTMLElement | null;
	const input = slot.querySelector( 'input' );
	if ( ! plain || ! input ) {
		return;
	}
	// Not from under the shopper's hands.
	if ( plain.matches( ':focus-within' ) ) {
		plain.addEventListener(
			'focusout',
			() => setTimeout( () => enhanceQuantity( slot ) ),
			{ once: true }
		);
		return;
	}
	input.type = 'hidden';
	plain.hidden = true;
	flushSync( () =>
		renderIsland(
			<Stepper input={ input } name={ slot.dataset.name ?? '' } />,
			slot.appendChild( document.createElement( 'div' ) )
		)
	);
}
