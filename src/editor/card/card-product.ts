import type { EditProps } from '../register-block';

/** A block's attributes for its preview, which on a card is about that card's product. */
export function withCardProduct< Attributes extends { productId?: number } >( {
	attributes,
	context,
}: Pick< EditProps< Attributes >, 'attributes' | 'context' > ): Attributes {
	return attributes.productId || context?.postType !== 'product'
		? attributes
		: { ...attributes, productId: context.postId };
}

/** For a block that looks otherwise on a card. See `PartBlockRenderer::preview_as_part()`. */
export const cardQuery = ( {
	context,
}: Pick< EditProps< unknown >, 'context' > ) =>
	context?.[ 'vitrin/onCard' ] ? { 'vitrin-on-card': 1 } : undefined;
