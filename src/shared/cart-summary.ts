/** What the cart button shows. It is kept in the browser, so that the next page can show it at once. */
import { readCookie, readStored } from './browser-storage';
import { readConfig } from './config';
import { siteName } from './site-name';

export const SUMMARY_KEY = siteName( 'vitrin_cart' );

export type CartSummary = {
	hash: string;
	/** WooCommerce's cookie at the time. After a write it differs from the hash, until a page that is not cached mends it. */
	cookie?: string;
	/** The key of the language and currency that its texts are in. */
	context?: string;
	count: string;
	total: string;
	label: string;
};

export function storedSummary(): CartSummary | null {
	const stored = readStored( SUMMARY_KEY ) as Partial< CartSummary > | null;
	return typeof stored?.hash === 'string' ? ( stored as CartSummary ) : null;
}

export const cookieHash = () => readCookie( 'woocommerce_cart_hash' );

/** WooCommerce's cookies end with the browser while the cart lives on, hence our own record too. */
export function mayHaveCart(): boolean {
	return !! ( readCookie( 'woocommerce_items_in_cart' ) || storedSummary() );
}

/** The stored summary, if WooCommerce's cookie says the same and it is in this page's language and currency. */
export function confirmedSummary(): CartSummary | null {
	const summary = storedSummary();
	const cookie = cookieHash();
	return summary &&
		cookie &&
		[ summary.hash, summary.cookie ].includes( cookie ) &&
		summary.context === readConfig().context?.key
		? summary
		: null;
}

export function paintCartButtons( summary: Partial< CartSummary > ): void {
	for ( const part of [ 'count', 'total', 'label' ] as const ) {
		document
			.querySelectorAll( `.vitrin-mini-cart__${ part }` )
			.forEach( ( element ) => {
				element.textContent = summary[ part ] ?? element.textContent;
			} );
	}
}
