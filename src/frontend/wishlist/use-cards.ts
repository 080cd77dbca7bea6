import { useEffect, useState } from '@wordpress/element';
import { messageOf } from '../../store/api/errors';
import { request } from '../../store/api/request';

/** See `includes/Wishlist/ItemCards.php`. */
export type Card = {
	id: number;
	productId: number;
	name: string;
	html: string;
	quantity: number;
};

const AT_A_TIME = 100;

/** The cards of these items, as they arrive. Null stands for one that the shop no longer shows. */
export function useCards( ids: number[] ) {
	const [ cards, setCards ] = useState< Record< number, Card | null > >( {} );
	const [ error, setError ] = useState( '' );
	const missing = ids
		.filter( ( id ) => ! ( id in cards ) )
		.slice( 0, AT_A_TIME )
		.join();

	useEffect( () => {
		if ( missing && ! error ) {
			request< { cards: Card[] } >( {
				path: `/vitrin/v1/wishlist/cards?ids=${ missing }`,
			} )
				.then( ( reply ) => {
					const found = missing
						.split( ',' )
						.map( ( id ) => [
							id,
							reply.cards.find( ( card ) => card.id === +id ) ??
								null,
						] );
					setCards( ( known ) => ( {
						...known,
						...Object.fromEntries( found ),
					} ) );
				} )
				.catch( ( thrown ) => setError( messageOf( thrown ) ) );
		}
	}, [ missing, error ] );

	return { cards, isLoading: !! missing, error, retry: () => setError( '' ) };
}
