import { __ } from '@wordpress/i18n';
import { Text } from '../../src/editor/fields';
import { ProductField } from '../../src/editor/pickers/ProductField';
import { ProductBlockEdit } from '../../src/editor/ProductBlockEdit';
import type { EditProps } from '../../src/editor/register-block';

export function Edit(
	props: EditProps< { productId?: number; label: string } >
) {
	return (
		<ProductBlockEdit { ...props }>
			<ProductField { ...props } />
			<Text
				of={ props }
				name="label"
				label={ __( 'Button text', 'vitrin' ) }
				placeholder={ __( 'Quick view', 'vitrin' ) }
			/>
		</ProductBlockEdit>
	);
}
