import { InspectorControls } from '@wordpress/block-editor';
import { Placeholder } from '@wordpress/components';
import { __ } from '@wordpress/i18n';
import { Select, Toggle } from '../../src/editor/fields';
import { LayoutControls } from '../../src/editor/LayoutControls';
import type { LayoutAttributes } from '../../src/editor/LayoutControls';
import { Panel } from '../../src/editor/Panel';
import { Picker } from '../../src/editor/pickers/Picker';
import { categories } from '../../src/editor/pickers/sources';
import { Preview } from '../../src/editor/Preview';
import { RatioSelect } from '../../src/editor/RatioSelect';
import type { EditProps } from '../../src/editor/register-block';

type Attributes = LayoutAttributes & {
	termIds: number[];
	showCount: boolean;
	look: string;
	imageRatio: string;
};

export function Edit( { name, ...of }: EditProps< Attributes > ) {
	return (
		<>
			<InspectorControls>
				<Panel title={ __( 'Categories', 'vitrin' ) }>
					<p>
						{ __(
							'With none chosen, it shows the sub-categories of the category that is being viewed, or else the top-level ones.',
							'vitrin'
						) }
					</p>
					<Picker
						source={ categories }
						label={ __( 'Search categories', 'vitrin' ) }
						ids={ of.attributes.termIds.map( Number ) }
						isOrdered
						onChange={ ( termIds ) =>
							of.setAttributes( { termIds } )
						}
					/>
					<Toggle
						of={ of }
						name="showCount"
						label={ __( 'Show counts', 'vitrin' ) }
					/>
					<Select
						of={ of }
						name="look"
						label={ __( 'Names', 'vitrin' ) }
						options={ [
							[ 'below', __( 'Below the image', 'vitrin' ) ],
							[ 'over', __( 'On the image', 'vitrin' ) ],
						] }
					/>
					<RatioSelect { ...of } />
				</Panel>
				<LayoutControls { ...of } layouts={ [ 'grid', 'slider' ] } />
			</InspectorControls>
			<Preview
				name={ name }
				attributes={ of.attributes }
				empty={
					<Placeholder
						instructions={ __(
							'None of these categories has products, so shoppers see nothing here.',
							'vitrin'
						) }
					/>
				}
			/>
		</>
	);
}
