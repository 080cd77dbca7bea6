/** Puts the quantity field in the place of a form's own input, which stays on, hidden, as what is sent. */
import { flushSync, useSyncExternalStore } from '@wordpress/element';
import { clamp } from '../../shared/quantity';
import { onTriggered } from '../../shared/triggered';
import { renderIsland } from '../runtime/render-island';
import { limitsOf, moved, setValue, valueOf } from './plain-input';
import { QuantityField } from './QuantityField';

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
