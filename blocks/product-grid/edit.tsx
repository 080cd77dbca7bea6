import { InspectorControls } from '@wordpress/block-editor';
import { Placeholder } from '@wordpress/components';
import { __, sprintf } from '@wordpress/i18n';
import { LayoutControls } from '../../src/editor/LayoutControls';
import { PagingSelect } from '../../src/editor/PagingSelect';
import { useNotes } from '../../src/editor/pickers/use-notes';
import { Preview } from '../../src/editor/Preview';
import type { EditProps } from '../../src/editor/register-block';
import { useBlock, useIsExample } from '../../src/editor/use-editing';
import type { Attributes } from './attributes';
import { DesignControls } from './DesignControls';
import { DesignedGrid } from './DesignedGrid';
import { VIEWED, kindNamed } from './kinds';
import { SelectionControls } from './SelectionControls';
import { useShopCardSaves } from './shop-card';

export function Edit( {
	name,
	clientId,
	...binding
}: EditProps< Attributes > ) {
	const { attributes } = binding;
	const kind = kindNamed( attributes.kind );
	const picked =
		kind.picks === 'products' ? attributes.productIds : attributes.termIds;
	const awaitsPick = kind.needsPick && ! picked.length;
	const isArchive = kind.name === 'archive';
	const isViewed = kind.name === VIEWED;
	const hasPages =
		isArchive || ( attributes.layout !== 'slider' && ! isViewed );
	const isExample = useIsExample();
	const missing = [
		...useNotes(
			'products',
			kind.picks === 'products' ? picked.map( Number ) : []
		).values(),
	].filter( ( { isListed } ) => ! isListed || attributes.hideSoldOut ).length;
	const hasBlocks = useBlock( clientId ).innerBlocks.length > 0;
	const revision = useShopCardSaves();
	// The inserter's example has nothing picked, and should still show cards.
	const shown =
		isExample && ! isViewed && ( awaitsPick || ! kind.picks )
			? { ...attributes, kind: 'new' }
			: attributes;
	const empty = (
		<Placeholder
			icon={ kind.icon }
			label={ kind.title }
			instructions={
				awaitsPick
					? __(
							'Choose what to show in the block’s settings. Until then, shoppers see nothing here.',
							'vitrin'
						)
					: __(
							'No product matches these settings, so shoppers see nothing here. Drafts, hidden products and those with a password are never listed.',
							'vitrin'
						)
			}
		/>
	);

	return (
		<>
			<InspectorControls>
				<SelectionControls { ...binding } />
				<LayoutControls
					{ ...binding }
					layouts={
						isArchive
							? [ 'grid', 'masonry' ]
							: [ 'grid', 'slider', 'masonry' ]
					}
				>
					{ hasPages && (
						<PagingSelect
							{ ...binding }
							usual={
								isArchive
									? __( 'As in Vitrin’s settings', 'vitrin' )
									: undefined
							}
						/>
					) }
				</LayoutControls>
				<DesignControls clientId={ clientId } { ...binding } />
			</InspectorControls>
			{ hasBlocks ? (
				<DesignedGrid
					clientId={ clientId }
					attributes={ shown }
					empty={ empty }
				/>
			) : (
				<Preview
					name={ name }
					attributes={ shown }
					hint={
						missing
							? sprintf(
									/* translators: %d: a number of products. */
									__(
										'Shoppers do not see %d of the picked products. The block’s settings say why.',
										'vitrin'
									),
									missing
								)
							: undefined
					}
					empty={ empty }
					query={ revision ? { revision } : undefined }
				/>
			) }
		</>
	);
}
