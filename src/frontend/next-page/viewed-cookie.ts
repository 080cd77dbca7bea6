/** Does what WooCommerce's `wc_track_product_view()` would have done, for a page that was fetched ahead. */
import { readCookie } from '../../shared/browser-storage';

export type Viewed = { id: string; path: string; domain: string };

const COOKIE = 'woocommerce_recently_viewed';
const MOST = 15;
const BAR = '%7C';

export function noteViewed( { id, path, domain }: Viewed ): void {
	const others = readCookie( COOKIE )
		.split( BAR )
		.filter( ( other ) => other && other !== id );
	document.cookie = `${ COOKIE }=${ [ ...others, id ].slice( -MOST ).join( BAR ) }; path=${ path }; domain=${ domain }`;
}
