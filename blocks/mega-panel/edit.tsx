import {
	InspectorControls,
	useBlockProps,
	useInnerBlocksProps,
} from '@wordpress/block-editor';
import { useContext } from '@wordpress/element';
import { __ } from '@wordpress/i18n';
import { Select } from '../../src/editor/fields';
import { Hint } from '../../src/editor/Hint';
import { Panel } from '../../src/editor/Panel';
import type { EditProps } from '../../src/editor/register-block';
import { TopItems } from './top-items';

export function Edit( of: EditProps< { item: string } > ) {
	const { item } = of.attributes;
	const labels = useContext( TopItems );
	const { children, ...blockProps } = useInnerBlocksProps(
		useBlockProps( { 'data-caption': item } ),
		{ template: [ [ 'core/paragraph' ] ] }
	);
	const isPlaced = labels.some(
		( label ) => label.toLowerCase() === item.toLowerCase()
	);

	return (
		<div { ...blockProps }>
			<InspectorControls>
				<Panel title={ __( 'Settings', 'vitrin' ) }>
					<Select
						of={ of }
						name="item"
						label={ __( 'Menu item', 'vitrin' ) }
						options={ [ ...new Set( [ ...labels, item ] ) ].map(
							( label ) => [ label, label ]
						) }
					/>
				</Panel>
			</InspectorControls>
			{ children }
			{ labels.length > 0 && ! isPlaced && (
				<Hint>
					{ __(
						'The menu has no such item any more. Choose another in the block’s settings.',
						'vitrin'
					) }
				</Hint>
			) }
		</div>
	);
}
