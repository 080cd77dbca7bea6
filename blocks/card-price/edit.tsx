import { __ } from '@wordpress/i18n';
import { CardPartEdit } from '../../src/editor/card/CardPartEdit';
import { Toggle } from '../../src/editor/fields';
import type { EditProps } from '../../src/editor/register-block';

export function Edit(
	props: EditProps< { productId?: number; showLowestPrice: boolean } >
) {
	return (
		<CardPartEdit { ...props }>
			<Toggle
				of={ props }
				name="showLowestPrice"
				label={ __( 'Lowest price before a sale', 'vitrin' ) }
				help={ __(
					'Under the EU rule, a reduction states it anyway.',
					'vitrin'
				) }
			/>
		</CardPartEdit>
	);
}
