import { InspectorControls } from '@wordpress/block-editor';
import { Notice, Placeholder } from '@wordpress/components';
import { __, sprintf } from '@wordpress/i18n';
import { Range, Select, Text } from '../../src/editor/fields';
import { Panel } from '../../src/editor/Panel';
import { Picker } from '../../src/editor/pickers/Picker';
import { ProductField } from '../../src/editor/pickers/ProductField';
import { products } from '../../src/editor/pickers/sources';
import { Preview } from '../../src/editor/Preview';
import type { EditProps } from '../../src/editor/register-block';

/** As in `includes/storefront/BoughtTogether/CompanionLists.php`. */
const MOST = 8;

type Attributes = {
	productId?: number;
	productIds: number[];
	limit: number;
	heading: string;
	headingLevel: number;
};

export function Edit( props: EditProps< Attributes > ) {
	const { name, attributes, setAttributes } = props;

	return (
		<>
			<InspectorControls>
				<Panel title={ __( 'Settings', 'vitrin' ) }>
					<Text
						of={ props }
						name="heading"
						label={ __( 'Heading', 'vitrin' ) }
					/>
					<Select
						of={ props }
						name="headingLevel"
						label={ __( 'Heading level', 'vitrin' ) }
						options={ [ 2, 3, 4, 5, 6 ].map( ( level ) => [
							level,
							`H${ level }`,
						] ) }
					/>
					<Range
						of={ props }
						name="limit"
						label={ __( 'Products learnt from orders', 'vitrin' ) }
						help={ __(
							'The most to show. Products that you have chosen are all shown.',
							'vitrin'
						) }
						min={ 1 }
						max={ MOST }
					/>
					<ProductField { ...props } />
				</Panel>
				<Panel title={ __( 'Offer with it', 'vitrin' ) }>
					<p>
						{ __(
							'Choose products, or leave it to each product’s Linked Products and to your orders.',
							'vitrin'
						) }
					</p>
					<Picker
						source={ products }
						label={ __( 'Search products to offer', 'vitrin' ) }
						ids={ attributes.productIds }
						onChange={ ( productIds ) =>
							setAttributes( { productIds } )
						}
						isOrdered
					/>
					{ attributes.productIds.length > MOST && (
						<Notice status="warning" isDismissible={ false }>
							{ sprintf(
								/* translators: %d: a number. */
								__(
									'Only the first %d are offered.',
									'vitrin'
								),
								MOST
							) }
						</Notice>
					) }
				</Panel>
			</InspectorControls>
			<Preview
				name={ name }
				attributes={ attributes }
				query={ { 'vitrin-sample': 1 } }
				empty={
					<Placeholder
						instructions={ __(
							'Nothing can be offered with this product at present.',
							'vitrin'
						) }
					/>
				}
			/>
		</>
	);
}
