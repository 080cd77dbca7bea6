import { InnerBlocks } from '@wordpress/block-editor';

/** A dynamic block stores its inner blocks and no markup of its own, so it can never become invalid. */
export function SaveInnerBlocks() {
	return <InnerBlocks.Content />;
}
