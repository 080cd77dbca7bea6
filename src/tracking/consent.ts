/** The WP Consent API, in the browser. */

declare global {
	interface Window {
		wp_has_consent?: ( category: string ) => boolean;
		/** Set by a consent plugin that decides in the browser whether this visitor must opt in. */
		waitfor_consent_hook?: unknown;
		wp_consent_type?: unknown;
	}
}

/**
 * False until the API's script has run and knows the consent type. Before that, the API would say yes for
 * everyone.
 */
export const hasConsent = ( isNeeded: boolean ) =>
	! ( window.waitfor_consent_hook && window.wp_consent_type === undefined ) &&
	( window.wp_has_consent?.( 'statistics' ) ?? ! isNeeded );
