import { dispatch, select } from '@wordpress/data';
import { __, sprintf } from '@wordpress/i18n';
import { readConfig } from '../../shared/config';
import type { CartConfig } from '../../shared/config';
import { listen } from '../../shared/events';
import { htmlToText } from '../../shared/html-to-text';
import { afterPaint } from '../../shared/motion';
import type { PostReply } from '../../shared/early-cart';
import type { Outcome } from '../../store/cart/conversation';
import { uiStore } from '../../store/ui';
import type { Notice } from '../../store/ui';
import { navigate } from '../overlay/history';

export const PANEL = 'mini-cart';

let lastAdd = { redirect: '', isByForm: false };
listen( 'vitrin:cart-changed', ( { cart, source } ) => {
	lastAdd = {
		redirect: cart.extensions.vitrin.redirect,
		isByForm: !! (
			( source as HTMLButtonElement | undefined )?.form ?? source
		)?.closest( 'form.cart' ),
	};
} );

export function openPanelAfterAdd( config: CartConfig ): void {
	if (
		config.hasPanel &&
		config.opensAfterAdd &&
		! config.redirectAfterAdd
	) {
		dispatch( uiStore ).openOverlay( PANEL );
	}
}

/** Takes the shopper to the cart page or the panel, or tells them where the product went. */
export async function confirmAdd(
	config: CartConfig,
	name: string | undefined
): Promise< void > {
	const ui = select( uiStore );
	// As in WooCommerce: a plugin's redirect always applies after a product's form, but after a card's button
	// only if the shop redirects to the cart anyway.
	const url = config.redirectAfterAdd
		? lastAdd.redirect || config.cartUrl
		: lastAdd.isByForm && lastAdd.redirect;
	if ( url && ! ui.isOverlayOpen( PANEL ) ) {
		return navigate( url );
	}
	const text = name
		? sprintf(
				/* translators: %s: a product's name. */
				__( '“%s” is in your cart.', 'vitrin' ),
				name
			)
		: __( 'Added to your cart.', 'vitrin' );

	// The new count shows first, as the panel takes a slow phone several frames to draw.
	await afterPaint();
	openPanelAfterAdd( config );
	if ( ui.isOverlayOpen( PANEL ) ) {
		dispatch( uiStore ).announce( text );
	} else if ( ! ui.getNotice() ) {
		dispatch( uiStore ).showNotice( {
			kind: 'success',
			text,
			link: { url: config.cartUrl, label: __( 'View cart', 'vitrin' ) },
		} );
	}
}

const KINDS: Record< string, Notice[ 'kind' ] > = {
	error: 'error',
	success: 'success',
};

/** Tells the shopper how a form's add went, and resolves to whether any of it was refused. */
export async function reportPost(
	{ reply, outcome }: { reply?: PostReply; outcome: Outcome },
	showNotices: ( notices: Notice[] ) => void
): Promise< boolean > {
	if ( reply?.redirect ) {
		await navigate( reply.redirect );
		return false;
	}

	const notices = ( reply?.notices ?? [] ).map(
		( { type, html } ): Notice => ( {
			kind: KINDS[ type ] ?? 'info',
			text: htmlToText( html ),
		} )
	);
	const hasError = notices.some( ( { kind } ) => kind === 'error' );
	const isExplained = hasError || ( ! reply?.added && notices.length > 0 );
	showNotices(
		outcome.ok || isExplained
			? notices
			: [ ...notices, { kind: 'error', text: outcome.message } ]
	);

	const config = readConfig().cart;
	if ( outcome.ok && ! hasError && config ) {
		const [ only, ...others ] = outcome.changes;
		const before = select( uiStore ).getTopOverlay();
		await confirmAdd(
			config,
			others.length ? undefined : only?.line.extensions.vitrin.name
		);
		// The panel has opened over the form's notices, so repeat them there.
		if ( notices[ 0 ] && select( uiStore ).getTopOverlay() !== before ) {
			dispatch( uiStore ).showNotice( {
				kind: 'info',
				text: notices.map( ( { text } ) => text ).join( ' ' ),
			} );
		}
	}
	return ! outcome.ok || hasError;
}
