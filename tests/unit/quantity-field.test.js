import { render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { QuantityField } from '../../src/frontend/quantity/QuantityField';

function setUp( value ) {
	const onChange = jest.fn();
	const field = ( now ) => (
		<QuantityField
			value={ now }
			limits={ { min: 1, max: 3, step: 1 } }
			productName="Cap"
			onChange={ onChange }
		/>
	);
	const { rerender } = render( field( value ) );
	return {
		onChange,
		update: ( now ) => rerender( field( now ) ),
		input: screen.getByRole( 'spinbutton', { name: 'Quantity of Cap' } ),
	};
}

it( 'sends a typed quantity on leaving the field, and only if it differs', async () => {
	const { input, onChange } = setUp( 1 );

	await userEvent.click( input );
	await userEvent.keyboard( '1{Tab}' );
	await userEvent.click( input );
	await userEvent.keyboard( '2' );
	expect( onChange ).not.toHaveBeenCalled();

	await userEvent.tab();
	expect( onChange.mock.calls ).toEqual( [ [ 2 ] ] );
} );

it( 'keeps what is being typed when the server answers', async () => {
	const { input, update } = setUp( 1 );

	await userEvent.click( input );
	await userEvent.keyboard( '3' );
	update( 2 );

	expect( input ).toHaveValue( '3' );
} );

it( 'reverts text, and says why', async () => {
	const { input, onChange } = setUp( 2 );

	await userEvent.click( input );
	await userEvent.keyboard( 'abc{Enter}' );

	expect( input ).toHaveValue( '2' );
	expect( input ).toHaveAccessibleDescription( 'Enter a number.' );
	expect( onChange ).not.toHaveBeenCalled();
} );

it( 'stops at the maximum, and keeps the focus on the button', async () => {
	const { input, onChange } = setUp( 3 );
	const plus = screen.getByRole( 'button', {
		name: 'Increase quantity of Cap',
	} );

	await userEvent.click( plus );

	expect( plus ).toHaveAttribute( 'aria-disabled', 'true' );
	expect( plus ).toHaveFocus();
	expect( input ).toHaveAccessibleDescription( 'The maximum is 3.' );
	expect( onChange ).not.toHaveBeenCalled();
} );

it( 'steps with the arrow keys', async () => {
	const { input, onChange } = setUp( 2 );

	await userEvent.type( input, '{ArrowUp}{ArrowDown}' );

	expect( onChange.mock.calls ).toEqual( [ [ 3 ], [ 1 ] ] );
} );
