/** The browser's half of `includes/storefront/Campaign/CampaignDelivery.php`. Like the server's clock, it does without WordPress's packages. */

import { inContext } from '../../shared/shop-context';

const TIMEOUT = 30000;

const underWay = new Map< string, Promise< Document | null > >();

async function fetchPage( address: string, skipsCaches: boolean ) {
	const response = await window.fetch( inContext( address ), {
		method: skipsCaches ? 'POST' : 'GET',
		signal: AbortSignal.timeout( TIMEOUT ),
	} );
	const page = new window.DOMParser().parseFromString(
		await response.text(),
		'text/html'
	);
	const isWhole = response.status < 500;
	return isWhole && page.querySelector( 'meta[name=vitrin-campaign]' )
		? page
		: null;
}

/** The page as it is today, or null if something else answered. Campaigns that start together share one request. */
export function fetchCampaignPage(
	address: string,
	skipsCaches: boolean
): Promise< Document | null > {
	const page =
		underWay.get( address ) ??
		fetchPage( address, skipsCaches )
			.catch( () => null )
			.finally( () => underWay.delete( address ) );
	underWay.set( address, page );
	return page;
}
