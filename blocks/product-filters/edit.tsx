import { InspectorControls } from '@wordpress/block-editor';
import { Placeholder } from '@wordpress/components';
import { __, _x } from '@wordpress/i18n';
import { Select, Toggle } from '../../src/editor/fields';
import { Panel } from '../../src/editor/Panel';
import { Preview } from '../../src/editor/Preview';
import type { EditProps } from '../../src/editor/register-block';
import { FilterList } from './FilterList';

type Attributes = {
	filters: string[];
	layout: string;
	startsOpen: boolean;
	expanded: boolean;
	showCounts: boolean;
};

export function Edit( { name, ...of }: EditProps< Attributes > ) {
	const { filters, layout, startsOpen } = of.attributes;
	const isBar = layout === 'bar';
	const isSidebar = ! isBar && layout !== 'drawer';

	return (
		<>
			<InspectorControls>
				<Panel title={ __( 'Filters', 'vitrin' ) }>
					<FilterList
						names={ filters }
						onChange={ ( names ) =>
							of.setAttributes( { filters: names } )
						}
					/>
				</Panel>
				<Panel title={ __( 'Layout', 'vitrin' ) }>
					<Select
						of={ of }
						name="layout"
						label={ __( 'Show as', 'vitrin' ) }
						help={ __(
							'Phones and tablets always get a drawer. For a sidebar, put this block and the grid in a Row.',
							'vitrin'
						) }
						options={ [
							[ 'sidebar', __( 'Sidebar', 'vitrin' ) ],
							[ 'bar', __( 'Bar of drop-downs', 'vitrin' ) ],
							[
								'drawer',
								_x(
									'Drawer',
									'a panel that slides in',
									'vitrin'
								),
							],
						] }
					/>
					{ isSidebar && (
						<Toggle
							of={ of }
							name="startsOpen"
							label={ __( 'Shown from the start', 'vitrin' ) }
						/>
					) }
					{ ! isBar && (
						<Toggle
							of={ of }
							name="expanded"
							label={ __( 'Unfold every filter', 'vitrin' ) }
						/>
					) }
					<Toggle
						of={ of }
						name="showCounts"
						label={ __( 'Show counts', 'vitrin' ) }
					/>
				</Panel>
			</InspectorControls>
			<Preview
				name={ name }
				attributes={ of.attributes }
				hint={
					isBar || ( isSidebar && startsOpen )
						? undefined
						: __(
								'Shoppers open this with the filter button.',
								'vitrin'
							)
				}
				empty={
					<Placeholder
						instructions={ __(
							'The shop’s products have nothing to choose from in these filters.',
							'vitrin'
						) }
					/>
				}
			/>
		</>
	);
}
