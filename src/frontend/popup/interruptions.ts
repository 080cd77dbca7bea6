/** When a popup must not open by itself. */

const DIALOGS = [
	'dialog[open], [role=dialog], [role=alertdialog], [aria-modal=true]',
	// Consent banners that have no such role.
	'#cookie-law-info-bar, #cookie-notice, #moove_gdpr_cookie_info_bar, #onetrust-banner-sdk, .cky-consent-container',
].join();

// A frame may hold a payment or sign-up form.
const TYPING =
	'input:not([type=button], [type=checkbox], [type=radio], [type=submit]), textarea, select, iframe, [contenteditable]';

function isInSight( element: Element ): boolean {
	const { top, right, bottom, left, width, height } =
		element.getBoundingClientRect();
	const { visibility, opacity } = window.getComputedStyle( element );
	const isOnScreen =
		bottom > 0 &&
		right > 0 &&
		top < window.innerHeight &&
		left < window.innerWidth;
	return (
		width * height > 0 &&
		isOnScreen &&
		visibility === 'visible' &&
		opacity !== '0'
	);
}

export function isShopperBusy(): boolean {
	// Some consent banners keep their dialog in a shadow root on the body.
	const roots = [
		document,
		...[ ...document.body.children ].flatMap(
			( { shadowRoot } ) => shadowRoot ?? []
		),
	];
	return (
		document.hidden ||
		roots.some(
			( root ) =>
				root.activeElement?.matches( TYPING ) ||
				[ ...root.querySelectorAll( DIALOGS ) ].some( isInSight )
		)
	);
}
