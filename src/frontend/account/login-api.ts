/** See `includes/storefront/Account/LoginPopup.php`. */
import { jQueryOn } from '../../shared/jquery';
import { request } from '../../store/api/request';

export type Notice = { isError: boolean; html: string };
export type Reply = {
	html?: string;
	scripts?: string;
	redirect?: string;
	/** The form has a captcha that cannot work in a dialog. */
	needsPage?: boolean;
	notices?: Notice[];
};

const here = () => window.location.href.split( '#' )[ 0 ] ?? '';

/** The login page, told to send the shopper back here. */
export function withWayBack( pageUrl: string ): string {
	const url = new URL( pageUrl, here() );
	url.searchParams.set( 'redirect_to', here() );
	return url.href;
}

export const fetchForm = ( url: string ) =>
	request< Reply >( {
		url: url + ( jQueryOn( document ) ? '&has-jquery' : '' ),
		cache: 'no-store',
	} );

/** Gives JSON, or the page that a plugin has answered with instead, such as one that asks for a second factor. */
export async function postForm(
	url: string,
	form: HTMLFormElement,
	button: HTMLElement | null
): Promise< Reply | string > {
	const body = new FormData( form );
	const submit = button ?? form.querySelector( '[type=submit]' );
	body.set(
		submit?.getAttribute( 'name' ) ?? 'login',
		submit?.getAttribute( 'value' ) ?? '1'
	);
	body.set( 'vitrin-login', '1' );
	// WooCommerce reads `redirect`. Plugins that take over the login, as for a second factor, read
	// `redirect_to`.
	for ( const name of [ 'redirect', 'redirect_to' ] ) {
		body.set( name, body.get( name ) || body.get( 'redirect' ) || here() );
	}

	const response = await request< Response >( {
		url,
		method: 'POST',
		body,
		parse: false,
		headers: { Accept: 'text/html' },
	} );
	return response.headers.get( 'Content-Type' )?.includes( 'json' )
		? response.json()
		: response.text();
}
