import { InspectorControls } from '@wordpress/block-editor';
import { __ } from '@wordpress/i18n';
import { cardQuery, withCardProduct } from '../../src/editor/card/card-product';
import { Toggle } from '../../src/editor/fields';
import { Hint } from '../../src/editor/Hint';
import { Panel } from '../../src/editor/Panel';
import { ProductField } from '../../src/editor/pickers/ProductField';
import { Preview } from '../../src/editor/Preview';
import type { EditProps } from '../../src/editor/register-block';

export function Edit( {
	name,
	...of
}: EditProps< { productId?: number; showLabel: boolean } > ) {
	return (
		<>
			<InspectorControls>
				<Panel title={ __( 'Settings', 'vitrin' ) }>
					<ProductField { ...of } />
					<Toggle
						of={ of }
						name="showLabel"
						label={ __( 'Show the text', 'vitrin' ) }
					/>
				</Panel>
			</InspectorControls>
			<Preview
				name={ name }
				attributes={ withCardProduct( of ) }
				query={ cardQuery( of ) }
				empty={
					<Hint>
						{ __(
							'Choose a product, or leave it to follow the product of the page or list it stands in.',
							'vitrin'
						) }
					</Hint>
				}
			/>
		</>
	);
}
