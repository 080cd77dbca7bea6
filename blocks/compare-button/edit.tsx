import { __ } from '@wordpress/i18n';
import { Toggle } from '../../src/editor/fields';
import { ProductField } from '../../src/editor/pickers/ProductField';
import { ProductBlockEdit } from '../../src/editor/ProductBlockEdit';
import type { EditProps } from '../../src/editor/register-block';

export function Edit(
	of: EditProps< { productId?: number; showLabel: boolean } >
) {
	return (
		<ProductBlockEdit { ...of }>
			<ProductField { ...of } />
			<Toggle
				of={ of }
				name="showLabel"
				label={ __( 'Show the text', 'vitrin' ) }
			/>
		</ProductBlockEdit>
	);
}
