import { InspectorControls } from '@wordpress/block-editor';
import { __ } from '@wordpress/i18n';
import { Toggle } from '../../src/editor/fields';
import { Panel } from '../../src/editor/Panel';
import { Preview } from '../../src/editor/Preview';
import { RatioSelect } from '../../src/editor/RatioSelect';
import type { EditProps } from '../../src/editor/register-block';

const SWITCHES = {
	showRating: __( 'Rating', 'vitrin' ),
	showStock: __( 'Availability', 'vitrin' ),
	showBrand: __( 'Brand', 'vitrin' ),
	showAttributes: __( 'Attributes', 'vitrin' ),
	showDimensions: __( 'Weight and dimensions', 'vitrin' ),
	showButton: __( 'Add to cart', 'vitrin' ),
	showSuggestions: __( 'Suggest similar products', 'vitrin' ),
	showShare: __( 'Let shoppers share it', 'vitrin' ),
};

type Switch = keyof typeof SWITCHES;

export function Edit( {
	name,
	...of
}: EditProps< { imageRatio: string } & Record< Switch, boolean > > ) {
	return (
		<>
			<InspectorControls>
				<Panel title={ __( 'Settings', 'vitrin' ) }>
					<RatioSelect { ...of } />
					{ ( Object.keys( SWITCHES ) as Switch[] ).map( ( each ) => (
						<Toggle
							key={ each }
							of={ of }
							name={ each }
							label={ SWITCHES[ each ] }
						/>
					) ) }
				</Panel>
			</InspectorControls>
			<Preview
				name={ name }
				attributes={ of.attributes }
				hint={ __(
					'Each shopper sees the products that they have chosen to compare.',
					'vitrin'
				) }
				empty={ null }
			/>
		</>
	);
}
