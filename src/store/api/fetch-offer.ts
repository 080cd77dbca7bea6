import { ApiError } from './errors';
import { request } from './request';

/** By product, the values of its fields. */
export type Wishes = Record< string, Record< string, string > >;

/** From `includes/storefront/BoughtTogether/OfferRoute.php`. */
export type Offer = {
	/** As text, by the name of its place. */
	summary: Record< string, string >;
	items: {
		id: number;
		/** As HTML, by the name of its place. */
		parts: Record< string, string >;
		pickers: { options: { value: string; text: string }[] }[];
	}[];
};

export async function fetchOffer(
	wishes: Wishes,
	signal: AbortSignal
): Promise< Offer > {
	const offer = await request< Partial< Offer > | null >( {
		path: `/vitrin/v1/together?items=${ encodeURIComponent( JSON.stringify( wishes ) ) }`,
		signal,
	} );
	if ( ! offer?.summary || ! Array.isArray( offer.items ) ) {
		throw new ApiError( 'unknown_error' );
	}
	return offer as Offer;
}
