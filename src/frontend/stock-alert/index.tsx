/** Sends the stock alert's form without leaving the page. */
import { ApiError, messageOf } from '../../store/api/errors';
import { request } from '../../store/api/request';
import './page.scss';

async function submit( button: HTMLElement ): Promise< void > {
	const form = button.closest( 'form' );
	const status = form?.querySelector( '.vitrin-alert__status' );
	const email = form?.querySelector< HTMLInputElement >( '[name=email]' );
	if ( ! form || ! status || ! email || ! form.reportValidity() ) {
		return;
	}
	// Emptied first, so that a screen reader also says a message that is the same as the last.
	status.replaceChildren();
	email.removeAttribute( 'aria-invalid' );
	try {
		const { message } = await request< { message: string } >( {
			path: '/vitrin/v1/stock-alerts',
			method: 'POST',
			body: new FormData( form ),
		} );
		status.removeAttribute( 'data-failed' );
		status.textContent = message;
	} catch ( error ) {
		status.setAttribute( 'data-failed', '' );
		status.textContent = messageOf( error );
		if (
			error instanceof ApiError &&
			error.code === 'vitrin_invalid_email'
		) {
			email.setAttribute( 'aria-invalid', 'true' );
			email.focus();
		}
	}
}

window.vitrin.define( 'stock-alert', { actions: { submit } } );
