import { useDispatch } from '@wordpress/data';
import { useId, useRef, useState } from '@wordpress/element';
import { __, _x } from '@wordpress/i18n';
import type { FormEvent } from 'react';
import { cartStore } from '../../store/cart';

export function CouponForm() {
	const errorId = useId();
	const details = useRef< HTMLDetailsElement >( null );
	const { applyCoupon } = useDispatch( cartStore );
	const [ code, setCode ] = useState( '' );
	const [ error, setError ] = useState( '' );
	const [ isBusy, setIsBusy ] = useState( false );

	async function submit( event: FormEvent ) {
		event.preventDefault();
		if ( isBusy ) {
			return;
		}
		if ( ! code.trim() ) {
			setError( __( 'Enter a coupon code.', 'vitrin' ) );
			return;
		}
		setError( '' );
		setIsBusy( true );
		const outcome = await applyCoupon( code.trim() );
		setIsBusy( false );
		if ( ! outcome.ok ) {
			setError( outcome.message );
			return;
		}
		setCode( '' );
		details.current?.removeAttribute( 'open' );
		details.current?.querySelector( 'summary' )?.focus();
	}

	return (
		<details ref={ details } className="vitrin-coupon">
			<summary>{ __( 'Add a coupon', 'vitrin' ) }</summary>
			<form className="vitrin-coupon__form" onSubmit={ submit }>
				<input
					className="vitrin-input"
					type="text"
					aria-label={ __( 'Coupon code', 'vitrin' ) }
					placeholder={ __( 'Coupon code', 'vitrin' ) }
					aria-invalid={ !! error }
					aria-describedby={ error ? errorId : undefined }
					autoCapitalize="none"
					autoComplete="off"
					spellCheck={ false }
					value={ code }
					onChange={ ( event ) => setCode( event.target.value ) }
				/>
				<button
					className="vitrin-button vitrin-button--outline"
					aria-busy={ isBusy }
				>
					{ _x( 'Apply', 'a button beside a coupon code', 'vitrin' ) }
				</button>
			</form>
			{ error && (
				<p id={ errorId } className="vitrin-cart__error" role="alert">
					{ error }
				</p>
			) }
		</details>
	);
}
