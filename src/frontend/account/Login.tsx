import { useSelect } from '@wordpress/data';
import { useCallback, useEffect, useRef, useState } from '@wordpress/element';
import { __ } from '@wordpress/i18n';
import { floatLabels } from '../../shared/floating-labels';
import { ApiError, messageOf } from '../../store/api/errors';
import { uiStore } from '../../store/ui';
import { navigate } from '../overlay/history';
import { fillForm } from './fill-form';
import { fetchForm, postForm, withWayBack } from './login-api';
import type { Notice } from './login-api';

export const LOGIN = 'login';

const asNotice = ( error: unknown ): Notice => ( {
	isError: true,
	html: Object.assign( document.createElement( 'p' ), {
		textContent: messageOf( error ),
	} ).innerHTML,
} );

export function Login( {
	formUrl,
	pageUrl,
}: {
	formUrl: string;
	pageUrl: string;
} ) {
	const holder = useRef< HTMLDivElement >( null );
	const alert = useRef< HTMLDivElement >( null );
	const [ notices, setNotices ] = useState< Notice[] >( [] );
	const [ isBusy, setIsBusy ] = useState( true );
	const isOpen = useSelect(
		( select ) => select( uiStore ).isOverlayOpen( LOGIN ),
		[]
	);

	// Fetches a fresh form at every opening and after every refusal: a nonce expires, and a captcha is good
	// for one try.
	const renew = useCallback( async () => {
		const reply = await fetchForm( formUrl );
		if ( reply.redirect || reply.needsPage ) {
			await navigate( reply.redirect ?? withWayBack( pageUrl ) );
		} else if ( holder.current && reply.html ) {
			fillForm( holder.current, reply );
		}
	}, [ formUrl, pageUrl ] );

	useEffect( () => {
		if ( holder.current ) {
			floatLabels( holder.current );
		}
	}, [] );

	useEffect( () => {
		if ( isOpen ) {
			setNotices( [] );
			renew()
				.then(
					() => holder.current?.querySelector( 'input' )?.focus(),
					( error ) => setNotices( [ asNotice( error ) ] )
				)
				.finally( () => setIsBusy( false ) );
		}
	}, [ isOpen, renew ] );

	useEffect( () => {
		if ( notices.length ) {
			alert.current?.focus();
		}
	}, [ notices ] );

	useEffect( () => {
		async function submit( event: SubmitEvent ) {
			if (
				event.defaultPrevented ||
				! holder.current?.contains( event.target as Node )
			) {
				return;
			}
			event.preventDefault();
			if ( isBusy ) {
				return;
			}

			setIsBusy( true );
			try {
				const reply = await postForm(
					pageUrl,
					event.target as HTMLFormElement,
					event.submitter
				);
				if ( typeof reply === 'string' ) {
					// Show the page that came back. Requesting it again is impossible, as that would need the
					// password and a new captcha.
					document.open();
					document.write( reply );
					document.close();
				} else if ( reply.redirect ) {
					await navigate( reply.redirect );
				} else {
					await renew().catch( () => {} );
					setNotices(
						reply.notices?.length
							? reply.notices
							: [ asNotice( new ApiError( 'unknown_error' ) ) ]
					);
				}
			} catch ( error ) {
				setNotices( [ asNotice( error ) ] );
			}
			setIsBusy( false );
		}

		// Listen on the window, so that other plugins' listeners run first and can cancel the submit.
		window.addEventListener( 'submit', submit );
		return () => window.removeEventListener( 'submit', submit );
	}, [ isBusy, pageUrl, renew ] );

	return (
		<div className="vitrin-login" aria-busy={ isBusy }>
			<div ref={ alert } role="alert" tabIndex={ -1 }>
				{ notices.map( ( { isError, html } ) => (
					<div
						key={ html }
						className={ `vitrin-login__notice${ isError ? ' vitrin-login__notice--error' : '' }` }
						dangerouslySetInnerHTML={ { __html: html } }
					/>
				) ) }
			</div>
			<div ref={ holder } className="vitrin-login__form" />
			<span
				className="vitrin-spinner"
				role="progressbar"
				aria-label={ __( 'Loading…', 'vitrin' ) }
				hidden={ ! isBusy }
			/>
			<a className="vitrin-text-button" href={ withWayBack( pageUrl ) }>
				{ __( 'Go to the login page', 'vitrin' ) }
			</a>
		</div>
	);
}
