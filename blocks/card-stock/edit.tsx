import { __ } from '@wordpress/i18n';
import { CardPartEdit } from '../../src/editor/card/CardPartEdit';
import { Toggle } from '../../src/editor/fields';
import type { EditProps } from '../../src/editor/register-block';

export function Edit(
	props: EditProps< { productId?: number; showInStock: boolean } >
) {
	return (
		<CardPartEdit { ...props }>
			<Toggle
				of={ props }
				name="showInStock"
				label={ __( 'Say “In stock” too', 'vitrin' ) }
			/>
		</CardPartEdit>
	);
}
