import { store } from '@wordpress/block-editor';
import type { createBlock } from '@wordpress/blocks';
import { useSelect } from '@wordpress/data';

type Block = ReturnType< typeof createBlock >;

type Selectors = {
	getBlock: ( clientId: string ) => Block | null;
	getSettings: () => { isPreviewMode?: boolean };
	isBlockSelected: ( clientId: string ) => boolean;
	hasSelectedInnerBlock: ( clientId: string, deep: boolean ) => boolean;
};

/** Whether the block, or one inside it, is selected. */
export function useIsWithin( clientId: string ): boolean {
	return useSelect(
		( select ) => {
			const editor = select( store ) as unknown as Selectors;
			return (
				editor.isBlockSelected( clientId ) ||
				editor.hasSelectedInnerBlock( clientId, true )
			);
		},
		[ clientId ]
	);
}

/** Whether the block is being shown as the inserter's example. */
export function useIsExample(): boolean {
	return useSelect(
		( select ) =>
			!! ( select( store ) as unknown as Selectors ).getSettings()
				.isPreviewMode,
		[]
	);
}

const GONE = { innerBlocks: [] } as unknown as Block;

/** The block with its inner blocks, as they are now. */
export function useBlock( clientId: string ): Block {
	return useSelect(
		( select ) =>
			( select( store ) as unknown as Selectors ).getBlock( clientId ) ??
			GONE,
		[ clientId ]
	);
}
