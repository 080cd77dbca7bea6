/** Lets YITH Wishlist's buttons update the count. See `includes/site/Compat/YithWishlist.php`. */
import { dispatch } from '@wordpress/data';
import { readConfig } from '../../shared/config';
import { onJQuery } from '../../shared/late-scripts';
import { request } from '../../store/api/request';
import { wishlistStore } from '../../store/wishlist';
import { showOtherCount } from './hearts';

const ITEMS_ROUTE = /yith(\/|%2F)wishlist(\/|%2F)v1(\/|%2F)items/;

export function followYith(): void {
	const { countUrl, hasYith } = readConfig().wishlist ?? {};
	if ( ! countUrl ) {
		return;
	}
	// The count only mirrors YITH's, so a failure is not worth a notice.
	const update = () =>
		request< { count: number } >( { url: countUrl, method: 'POST' } ).then(
			( { count } ) =>
				hasYith
					? showOtherCount( count )
					: dispatch( wishlistStore ).refresh(),
			() => {}
		);

	onJQuery( document, 'added_to_wishlist removed_from_wishlist', update );
	if ( hasYith ) {
		// Its React buttons fire no event, so their requests are the only sign.
		new PerformanceObserver( ( list ) => {
			if (
				list
					.getEntries()
					.some( ( { name } ) => ITEMS_ROUTE.test( name ) )
			) {
				update();
			}
		} ).observe( { type: 'resource', buffered: true } );
	}
}
