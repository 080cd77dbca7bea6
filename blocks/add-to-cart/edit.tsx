import { __ } from '@wordpress/i18n';
import { Toggle } from '../../src/editor/fields';
import { ProductBlockEdit } from '../../src/editor/ProductBlockEdit';
import type { EditProps } from '../../src/editor/register-block';

type Attributes = {
	showPrice: boolean;
	showLowestPrice: boolean;
	showQuantity: boolean;
	showBuyNow: boolean;
	showSku: boolean;
};

export function Edit( props: EditProps< Attributes > ) {
	return (
		<ProductBlockEdit { ...props }>
			<Toggle
				of={ props }
				name="showPrice"
				label={ __( 'Price', 'vitrin' ) }
				help={ __( 'It follows the chosen variation.', 'vitrin' ) }
			/>
			<Toggle
				of={ props }
				name="showLowestPrice"
				label={ __( 'Lowest price before a sale', 'vitrin' ) }
				help={ __(
					'Under the EU rule, a reduction states it anyway.',
					'vitrin'
				) }
			/>
			<Toggle
				of={ props }
				name="showQuantity"
				label={ __( 'Quantity', 'vitrin' ) }
			/>
			<Toggle
				of={ props }
				name="showBuyNow"
				label={ __( 'Buy now', 'vitrin' ) }
			/>
			<Toggle
				of={ props }
				name="showSku"
				label={ __( 'SKU', 'vitrin' ) }
			/>
		</ProductBlockEdit>
	);
}
