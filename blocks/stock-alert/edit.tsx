import { InspectorControls } from '@wordpress/block-editor';
import { Placeholder } from '@wordpress/components';
import { __ } from '@wordpress/i18n';
import { withCardProduct } from '../../src/editor/card/card-product';
import { Text } from '../../src/editor/fields';
import { Panel } from '../../src/editor/Panel';
import { ProductField } from '../../src/editor/pickers/ProductField';
import { Preview } from '../../src/editor/Preview';
import type { EditProps } from '../../src/editor/register-block';

type Attributes = { productId?: number; heading: string; buttonText: string };

const SAMPLE = { 'vitrin-sample': 1 };

export function Edit( props: EditProps< Attributes > ) {
	return (
		<>
			<InspectorControls>
				<Panel title={ __( 'Settings', 'vitrin' ) }>
					<ProductField { ...props } />
					<Text
						of={ props }
						name="heading"
						label={ __( 'Heading', 'vitrin' ) }
						placeholder={ __(
							'Get an e-mail when it is back',
							'vitrin'
						) }
					/>
					<Text
						of={ props }
						name="buttonText"
						label={ __( 'Button text', 'vitrin' ) }
						placeholder={ __( 'Notify me', 'vitrin' ) }
					/>
				</Panel>
			</InspectorControls>
			<Preview
				name={ props.name }
				attributes={ withCardProduct( props ) }
				query={ SAMPLE }
				hint={ __(
					'Shoppers see this only when the product, or one of its variations, is sold out.',
					'vitrin'
				) }
				empty={
					<Placeholder
						instructions={ __(
							'There is no form to show: the shop has no product, stock alerts are turned off in Vitrin’s settings, or WooCommerce or another plugin takes them.',
							'vitrin'
						) }
					/>
				}
			/>
		</>
	);
}
