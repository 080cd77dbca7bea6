import { __ } from '@wordpress/i18n';
import { Select, Toggle } from '../../src/editor/fields';
import { ProductBlockEdit } from '../../src/editor/ProductBlockEdit';
import type { EditProps } from '../../src/editor/register-block';

type Attributes = { position: string; showImage: boolean };

export function Edit( props: EditProps< Attributes > ) {
	return (
		<ProductBlockEdit { ...props }>
			<Select
				of={ props }
				name="position"
				label={ __( 'Position', 'vitrin' ) }
				help={ __(
					'It appears once the title has scrolled away, on a page with the Add to Cart block.',
					'vitrin'
				) }
				options={ [
					[ 'bottom', __( 'Bottom', 'vitrin' ) ],
					[ 'top', __( 'Top', 'vitrin' ) ],
				] }
			/>
			<Toggle
				of={ props }
				name="showImage"
				label={ __( 'Image', 'vitrin' ) }
			/>
		</ProductBlockEdit>
	);
}
