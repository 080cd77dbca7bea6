import { store } from '@wordpress/block-editor';
import { useSelect } from '@wordpress/data';

type Selectors = {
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
