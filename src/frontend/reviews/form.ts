import { __ } from '@wordpress/i18n';
import { addQueryArgs } from '@wordpress/url';
import { messageOf, toApiError } from '../../store/api/errors';
import { request } from '../../store/api/request';
import { navigate } from '../overlay/history';
import { enhancePhotoField } from './photo-field';

/** From `includes/storefront/Reviews/ReviewSubmission.php`. Anything else is a refusal. */
type Reply = { isHeld?: true; url?: string } | null;

const FORM = '.vitrin-reviews form[data-cookie-hash]';

const prepared = new WeakSet< HTMLFormElement >();

function tell( form: HTMLFormElement, message: string ) {
	const alert = form.querySelector( ':scope > .vitrin-review-form__error' );
	alert?.replaceChildren( message );
	if ( message ) {
		alert?.scrollIntoView( { block: 'nearest' } );
	}
}

/** Fills in what WordPress has saved with the commenter's consent. The page cannot, since a cache may keep it. */
function recallCommenter( form: HTMLFormElement ) {
	const cookies = new URLSearchParams(
		document.cookie.replaceAll( '; ', '&' )
	);
	const field = ( name: string ) =>
		form.querySelector< HTMLInputElement >( `input[name="${ name }"]` );

	for ( const [ name, cookie ] of Object.entries( {
		author: 'comment_author',
		email: 'comment_author_email',
	} ) ) {
		const input = field( name );
		const saved = cookies.get( `${ cookie }_${ form.dataset.cookieHash }` );
		if ( input && ! input.value && saved ) {
			input.value = saved;
			input.dispatchEvent( new Event( 'input', { bubbles: true } ) );
			field( 'wp-comment-cookies-consent' )?.setAttribute(
				'checked',
				''
			);
		}
	}
}

function confirmHeld( form: HTMLFormElement ) {
	form.reset();
	form.closest( 'details' )?.removeAttribute( 'open' );

	const notice = document.getElementById( 'review-sent' );
	if ( notice ) {
		notice.textContent = __(
			'Thank you! Your review is awaiting approval.',
			'vitrin'
		);
		notice.hidden = false;
		notice.focus();
	}
}

async function send(
	form: HTMLFormElement,
	address: URL,
	button: HTMLElement | null
) {
	const busy = button ?? form;
	busy.setAttribute( 'aria-busy', 'true' );
	tell( form, '' );
	try {
		const reply = await request< Reply >( {
			url: addQueryArgs( address.href, { _locale: 'site' } ),
			method: 'POST',
			body: new FormData( form, button ),
		} );
		if ( reply?.isHeld ) {
			confirmHeld( form );
		} else if ( reply?.url ) {
			form.reset();
			await navigate( reply.url );
		} else {
			// WordPress refuses some comments with the status 200.
			throw await toApiError( reply );
		}
	} catch ( error ) {
		tell( form, messageOf( error ) );
	} finally {
		busy.removeAttribute( 'aria-busy' );
	}
}

// On the document, so that an anti-spam plugin's listener on the form goes first.
document.addEventListener( 'submit', ( event ) => {
	const form = event.target;
	if (
		! ( form instanceof HTMLFormElement ) ||
		! form.matches( FORM ) ||
		event.defaultPrevented
	) {
		return;
	}
	// A language with a domain of its own posts to WordPress's domain, whose answer a script may not read.
	const address = new URL(
		form.getAttribute( 'action' ) ?? '',
		window.location.href
	);
	if ( address.origin === window.location.origin ) {
		event.preventDefault();
		if ( ! form.matches( '[aria-busy], :has([aria-busy])' ) ) {
			send( form, address, event.submitter );
		}
	}
} );

export function prepareForm( root: HTMLElement ): void {
	const form = root.querySelector< HTMLFormElement >( FORM );
	if ( form && ! prepared.has( form ) ) {
		prepared.add( form );
		recallCommenter( form );
		enhancePhotoField( form );
	}
}
