import { useId, useState } from '@wordpress/element';
import { __, sprintf } from '@wordpress/i18n';
import type { KeyboardEvent } from 'react';
import {
	formatQuantity,
	judgeQuantity,
	stepQuantity,
} from '../../shared/quantity';
import type { Limits, Verdict } from '../../shared/quantity';
import { Icon } from '../runtime/Icon';

type Props = {
	value: number;
	limits: Limits;
	/** Names the controls for screen readers. */
	productName: string;
	/** Why the value is not the one that the shopper chose, if new limits have moved it. */
	movedBy?: Verdict[ 'problem' ];
	onChange: ( value: number ) => void;
};

function explain(
	problem: Verdict[ 'problem' ],
	{ min, max, step }: Limits
): string {
	switch ( problem ) {
		case 'unreadable':
			return __( 'Enter a number.', 'vitrin' );
		case 'below':
			return sprintf(
				/* translators: %s: a quantity. */
				__( 'The minimum is %s.', 'vitrin' ),
				formatQuantity( min )
			);
		case 'above':
			return sprintf(
				/* translators: %s: a quantity. */
				__( 'The maximum is %s.', 'vitrin' ),
				formatQuantity( max )
			);
		case 'step':
			return sprintf(
				/* translators: %s: a quantity. */
				__( 'Sold in steps of %s.', 'vitrin' ),
				formatQuantity( step )
			);
		default:
			return '';
	}
}

/** The one quantity field. It is a text field, as a number field refuses a decimal comma in some browsers. */
export function QuantityField( {
	value,
	limits,
	productName,
	movedBy,
	onChange,
}: Props ) {
	const hintId = useId();
	const [ draft, setDraft ] = useState< string | null >( null );
	const [ problem, setProblem ] = useState< Verdict[ 'problem' ] >();

	function settle( verdict: Verdict ) {
		setDraft( null );
		setProblem( verdict.problem );
		if ( verdict.value !== null && verdict.value !== value ) {
			onChange( verdict.value );
		}
	}

	function commit() {
		if ( draft !== null ) {
			settle( judgeQuantity( draft, limits ) );
		}
	}

	function step( direction: 1 | -1 ) {
		const from =
			( draft === null ? null : judgeQuantity( draft, limits ).value ) ??
			value;
		const next = stepQuantity( from, direction, limits );
		settle( {
			value: next,
			problem: next === from && direction > 0 ? 'above' : undefined,
		} );
	}

	function onKeyDown( event: KeyboardEvent ) {
		if ( event.key === 'ArrowUp' || event.key === 'ArrowDown' ) {
			event.preventDefault();
			step( event.key === 'ArrowUp' ? 1 : -1 );
		} else if ( event.key === 'Enter' ) {
			commit();
		}
	}

	// The buttons are never `disabled`, which would drop the focus that is on them.
	return (
		<div className="vitrin-quantity">
			<div className="vitrin-quantity__control">
				<button
					type="button"
					className="vitrin-icon-button"
					aria-label={ sprintf(
						/* translators: %s: a product's name. */
						__( 'Decrease quantity of %s', 'vitrin' ),
						productName
					) }
					aria-disabled={ value <= limits.min }
					onClick={ () => step( -1 ) }
				>
					<Icon name="minus" />
				</button>
				<input
					className="vitrin-quantity__input"
					type="text"
					role="spinbutton"
					inputMode={
						Number.isInteger( limits.step ) ? 'numeric' : 'decimal'
					}
					autoComplete="off"
					aria-label={ sprintf(
						/* translators: %s: a product's name. */
						__( 'Quantity of %s', 'vitrin' ),
						productName
					) }
					aria-describedby={ hintId }
					aria-valuenow={ value }
					aria-valuemin={ limits.min }
					aria-valuemax={
						Number.isFinite( limits.max ) ? limits.max : undefined
					}
					value={ draft ?? formatQuantity( value ) }
					onChange={ ( event ) => setDraft( event.target.value ) }
					onFocus={ ( event ) => event.target.select() }
					onBlur={ commit }
					onKeyDown={ onKeyDown }
				/>
				<button
					type="button"
					className="vitrin-icon-button"
					aria-label={ sprintf(
						/* translators: %s: a product's name. */
						__( 'Increase quantity of %s', 'vitrin' ),
						productName
					) }
					aria-disabled={ value >= limits.max }
					onClick={ () => step( 1 ) }
				>
					<Icon name="plus" />
				</button>
			</div>
			<p
				id={ hintId }
				className="vitrin-quantity__hint"
				aria-live="polite"
			>
				{ explain( problem ?? movedBy, limits ) }
			</p>
		</div>
	);
}
