import { InspectorControls } from '@wordpress/block-editor';
import { __ } from '@wordpress/i18n';
import { Range, Toggle } from '../../src/editor/fields';
import { Panel } from '../../src/editor/Panel';
import { Preview } from '../../src/editor/Preview';
import { RatioSelect } from '../../src/editor/RatioSelect';
import type { EditProps } from '../../src/editor/register-block';

export function Edit(
	of: EditProps< { columns: number; imageRatio: string; showShare: boolean } >
) {
	const { columns, imageRatio } = of.attributes;
	const sample = {
		columns,
		imageRatio,
		perPage: columns,
		cardStyle: 'classic',
		showRating: false,
		showSwatches: false,
		showQuickView: false,
		showWishlist: false,
	};

	return (
		<>
			<InspectorControls>
				<Panel title={ __( 'Settings', 'vitrin' ) }>
					<Range
						of={ of }
						name="columns"
						label={ __( 'Columns on desktops', 'vitrin' ) }
						min={ 1 }
						max={ 8 }
					/>
					<RatioSelect { ...of } />
					<Toggle
						of={ of }
						name="showShare"
						label={ __( 'Let shoppers share it', 'vitrin' ) }
					/>
				</Panel>
			</InspectorControls>
			<Preview
				name="vitrin/product-grid"
				attributes={ sample }
				hint={ __(
					'Each shopper sees their own saved products here.',
					'vitrin'
				) }
				empty={ null }
			/>
		</>
	);
}
