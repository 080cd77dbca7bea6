import { useEffect, useState } from '@wordpress/element';
import { messageOf } from '../../store/api/errors';
import { fetchCards } from '../../store/api/fetch-cards';

/** See `includes/storefront/Wishlist/WishlistCards.php`. */
export type Card = {
	key: string;
	/** The key of what the card shows: in another language, the saved item's translation. */
	shows: string;
	id: number;
	name: string;
	html: string;
	quantity: number;
	variation: { attribute: string; value: string }[];
};

/** `hidden` may come back. `gone` has been deleted from the shop. */
export type Answer = Card | 'hidden' | 'gone';

const AT_A_TIME = 100;

/** Servers refuse an address of some 8,000 characters. */
const LONGEST_QUERY = 4000;

function nextBatch( keys: string[] ): string {
	let length = 0;
	return keys
		.slice( 0, AT_A_TIME )
		.filter( ( key, at ) => {
			length += encodeURIComponent( `${ key },` ).length;
			return ! at || length <= LONGEST_QUERY;
		} )
		.join();
}

async function ask( batch: string ): Promise< Record< string, Answer > > {
	const { cards, gone } = await fetchCards< { cards: Card[] } >( batch );
	return Object.fromEntries(
		batch
			.split( ',' )
			.map( ( key ) => [
				key,
				cards.find( ( card ) => card.key === key && card.html ) ??
					( gone.includes( parseInt( key ) ) ? 'gone' : 'hidden' ),
			] )
	);
}

/** What the shop says of these items, by key, as it arrives. A request that fails says nothing of any. */
export function useCards( keys: string[] ) {
	const [ answers, setAnswers ] = useState< Record< string, Answer > >( {} );
	const [ error, setError ] = useState( '' );
	const batch = nextBatch( keys.filter( ( key ) => ! ( key in answers ) ) );

	useEffect( () => {
		if ( batch && ! error ) {
			ask( batch ).then(
				( found ) =>
					setAnswers( ( known ) => ( { ...known, ...found } ) ),
				( thrown ) => setError( messageOf( thrown ) )
			);
		}
	}, [ batch, error ] );

	return { answers, isLoading: !! batch, error, retry: () => setError( '' ) };
}
