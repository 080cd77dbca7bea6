/** The card that the whole shop uses, and the designs to start from. See `includes/storefront/CardBlocks/ShopCardRoutes.php`. */
import { useEffect, useSyncExternalStore } from '@wordpress/element';
import { request } from '../../src/store/api/request';

export type ShopCard = {
	content: string;
	mayChange: boolean;
	starters: { title: string; content: string }[];
};

const ROUTE = { path: '/vitrin/v1/card', locale: 'user' } as const;

// All grids on the canvas share it, so that each shows a change at once.
const listeners = new Set< () => void >();
let known: { card?: ShopCard; saves: number } = { saves: 0 };
let reading: Promise< void > | undefined;

function tell( next: typeof known ) {
	known = next;
	listeners.forEach( ( listener ) => listener() );
}

function subscribe( listener: () => void ) {
	listeners.add( listener );
	return () => void listeners.delete( listener );
}

/** How many times it has been saved from this editor. */
export const useShopCardSaves = () =>
	useSyncExternalStore( subscribe, () => known.saves );

export function useShopCard(): ShopCard | undefined {
	useEffect( () => {
		reading ??= request< ShopCard >( ROUTE ).then(
			( card ) => tell( { ...known, card } ),
			// The next panel to open tries again.
			() => ( reading = undefined )
		);
	}, [] );
	return useSyncExternalStore( subscribe, () => known.card );
}

export async function saveShopCard( content: string ): Promise< void > {
	const card = await request< ShopCard >( {
		...ROUTE,
		method: 'PUT',
		data: { content },
	} );
	tell( { card, saves: known.saves + 1 } );
}
