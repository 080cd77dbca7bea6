import { __ } from '@wordpress/i18n';
import { CardPartEdit } from '../../src/editor/card/CardPartEdit';
import { Range } from '../../src/editor/fields';
import type { EditProps } from '../../src/editor/register-block';

export function Edit(
	props: EditProps< { productId?: number; words: number } >
) {
	return (
		<CardPartEdit { ...props }>
			<Range
				of={ props }
				name="words"
				label={ __( 'Number of words', 'vitrin' ) }
				min={ 3 }
				max={ 100 }
			/>
		</CardPartEdit>
	);
}
