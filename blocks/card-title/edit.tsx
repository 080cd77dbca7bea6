import { __ } from '@wordpress/i18n';
import { CardPartEdit } from '../../src/editor/card/CardPartEdit';
import { Range } from '../../src/editor/fields';
import type { EditProps } from '../../src/editor/register-block';

export function Edit(
	props: EditProps< { productId?: number; level?: number } >
) {
	return (
		<CardPartEdit { ...props }>
			<Range
				of={ props }
				name="level"
				label={ __( 'Heading level', 'vitrin' ) }
				help={ __(
					'Without one, it follows the grid’s heading.',
					'vitrin'
				) }
				min={ 2 }
				max={ 6 }
				allowReset
			/>
		</CardPartEdit>
	);
}
