/** `add_to_cart` and `remove_from_cart`, from the parcels of `includes/storefront/Tracking/CartChangeOutbox.php`. */
import { siteName } from '../shared/site-name';
import { report } from './data-layer';
import { knownItem, learnItems, lookUp } from './items';
import { settings } from './settings';

type Change = [
	id: number,
	difference: number,
	price: number,
	discount: number,
	variant?: string,
];

const PARCEL = new RegExp(
	`(${ siteName( 'vitrin_change' ) }_\\w+)=([^;]*)`,
	'g'
);

/** The server has said that parcels wait there. */
let isWaiting = false;

/** Fetched, but not reported: their items could not be looked up. */
const fetched: Change[][] = [];

/** By the cookie's name, oldest first. */
function inCookies(): [ string, Change[] ][] {
	return [ ...document.cookie.matchAll( PARCEL ) ]
		.map( ( [ , name = '', value = '' ] ): [ string, Change[] ] => {
			try {
				const parcel = JSON.parse( decodeURIComponent( value ) );
				return [ name, parcel.filter( Array.isArray ) ];
			} catch {
				return [ name, [] ];
			}
		} )
		.sort();
}

function reportParcel( changes: Change[] ) {
	for ( const [ event, sign ] of [
		[ 'remove_from_cart', -1 ],
		[ 'add_to_cart', 1 ],
	] as const ) {
		report( event, {
			items: changes
				.filter( ( [ , difference ] ) => difference * sign > 0 )
				.map( ( [ id, difference, price, discount, variant ] ) => ( {
					// The shop may have stopped showing a product that was in the cart.
					...( knownItem( id ) ?? { item_id: `${ id }` } ),
					price,
					quantity: difference * sign,
					...( discount > 0 && { discount } ),
					...( variant && { item_variant: variant } ),
				} ) ),
		} );
	}
}

/** Notes a reply that says that parcels wait on the server. */
export function noteReplies( entries: PerformanceEntryList ): void {
	isWaiting ||= ( entries as PerformanceResourceTiming[] ).some( ( entry ) =>
		entry.serverTiming?.some( ( { name } ) => name === 'vitrin-changes' )
	);
}

export async function takeChanges(): Promise< void > {
	if ( isWaiting ) {
		isWaiting = false;
		try {
			fetched.push(
				...( await lookUp< { parcels: Change[][] } >( '&changes=1' ) )
					.parcels
			);
		} catch ( error ) {
			isWaiting = true;
			throw error;
		}
	}
	const cookies = new Map( inCookies() );
	await learnItems(
		[ ...cookies.values(), ...fetched ].flat().map( ( [ id ] ) => id )
	);

	// Delete a cookie only now, so that a failed request or leaving the page loses nothing. Another tab may
	// have taken it.
	for ( const [ name, changes ] of inCookies() ) {
		if ( cookies.has( name ) ) {
			document.cookie = `${ name }=; max-age=0; path=${ settings.cookiePath ?? '/' }; domain=${ settings.cookieDomain ?? '' }`;
			reportParcel( changes );
		}
	}
	fetched.splice( 0 ).forEach( reportParcel );
}
