import { __, _x } from '@wordpress/i18n';
import { CardPartEdit } from '../../src/editor/card/CardPartEdit';
import { Range, Select, Toggle } from '../../src/editor/fields';
import type { EditProps } from '../../src/editor/register-block';

export function Edit(
	props: EditProps< {
		productId?: number;
		taxonomy: string;
		limit: number;
		isLink: boolean;
	} >
) {
	return (
		<CardPartEdit { ...props }>
			<Select
				of={ props }
				name="taxonomy"
				label={ _x( 'Show', 'a label for what to list', 'vitrin' ) }
				options={ [
					[ 'product_brand', __( 'Brand', 'vitrin' ) ],
					[ 'product_cat', __( 'Category', 'vitrin' ) ],
					[ 'product_tag', __( 'Tag', 'vitrin' ) ],
					...( window.vitrinEditor?.attributes ?? [] ).map(
						( { slug, name } ): [ string, string ] => [
							`pa_${ slug }`,
							name,
						]
					),
				] }
			/>
			<Range
				of={ props }
				name="limit"
				label={ __( 'At most', 'vitrin' ) }
				min={ 1 }
				max={ 20 }
			/>
			<Toggle
				of={ props }
				name="isLink"
				label={ __( 'Link to its page', 'vitrin' ) }
			/>
		</CardPartEdit>
	);
}
