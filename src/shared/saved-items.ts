/** An item of a shopper’s list, and the key that stands for it in storage, requests and share links. */

/** How many items a wishlist holds. */
export const LIMIT = 500;

/** Values by their field in the product's form, such as `attribute_pa_size`. */
export type Choice = Record< string, string >;

export type Saved = {
	/** A product, or a variation of one. */
	id: number;
	productId: number;
	/** The chosen values that the ID does not tell: an "any" value, or a partial choice. */
	choice?: Choice;
	/** The shop does not show it for now. */
	isHidden?: boolean;
};

/** `42`, or `42:attribute_pa_size=small`. See `includes/storefront/SavedLists/SavedItem.php`. */
export function keyOf( { id, choice }: Omit< Saved, 'productId' > ): string {
	const query = new URLSearchParams( choice );
	query.sort();
	return `${ query }` ? `${ id }:${ query }` : `${ id }`;
}

export function fromKey( key: string ): Omit< Saved, 'productId' > | null {
	const [ , id, query ] =
		/^([1-9]\d{0,14})(?::(attribute_.+))?$/.exec( key ) ?? [];
	const choice = Object.fromEntries(
		[ ...new URLSearchParams( query ) ].filter(
			( [ field, value ] ) => field.startsWith( 'attribute_' ) && value
		)
	);
	return id
		? { id: Number( id ), ...( Object.keys( choice )[ 0 ] && { choice } ) }
		: null;
}

/** What a product's form has chosen. Vitrin's and WooCommerce's own name their fields alike. */
export function choiceIn( form: HTMLFormElement | null | undefined ): Choice {
	return Object.fromEntries(
		[ ...new FormData( form ?? undefined ) ].flatMap(
			( [ field, value ] ) =>
				field.startsWith( 'attribute_' ) && value
					? [ [ field, `${ value }` ] ]
					: []
		)
	);
}
