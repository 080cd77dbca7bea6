import { __ } from '@wordpress/i18n';
import { CardPartEdit } from '../../src/editor/card/CardPartEdit';
import { Toggle } from '../../src/editor/fields';
import type { EditProps } from '../../src/editor/register-block';

export function Edit(
	props: EditProps< { productId?: number; addsSize: boolean } >
) {
	return (
		<CardPartEdit { ...props }>
			<Toggle
				of={ props }
				name="addsSize"
				label={ __( 'Choose a size on the card', 'vitrin' ) }
				help={ __(
					'Otherwise a product with options leads to its page.',
					'vitrin'
				) }
			/>
		</CardPartEdit>
	);
}
