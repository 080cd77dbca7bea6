import { InspectorControls } from '@wordpress/block-editor';
import { __ } from '@wordpress/i18n';
import { Toggle } from '../../src/editor/fields';
import { Panel } from '../../src/editor/Panel';
import { Preview } from '../../src/editor/Preview';
import type { EditProps } from '../../src/editor/register-block';

type Attributes = Record<
	| 'showFilterButton'
	| 'showCount'
	| 'showSorting'
	| 'showDisplay'
	| 'showChips',
	boolean
>;

export function Edit( { name, ...of }: EditProps< Attributes > ) {
	return (
		<>
			<InspectorControls>
				<Panel title={ __( 'Settings', 'vitrin' ) }>
					<Toggle
						of={ of }
						name="showFilterButton"
						label={ __( 'Filter button', 'vitrin' ) }
						help={ __(
							'It shows and hides the Shop Filters block.',
							'vitrin'
						) }
					/>
					<Toggle
						of={ of }
						name="showCount"
						label={ __( 'Number of products', 'vitrin' ) }
					/>
					<Toggle
						of={ of }
						name="showSorting"
						label={ __( 'Sorting', 'vitrin' ) }
					/>
					<Toggle
						of={ of }
						name="showDisplay"
						label={ __( 'Grid, small grid and list', 'vitrin' ) }
					/>
					<Toggle
						of={ of }
						name="showChips"
						label={ __( 'Active filters', 'vitrin' ) }
					/>
				</Panel>
			</InspectorControls>
			<Preview
				name={ name }
				attributes={ of.attributes }
				empty={ null }
			/>
		</>
	);
}
