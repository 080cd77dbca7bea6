import { TextControl } from '@wordpress/components';
import { __ } from '@wordpress/i18n';
import { MODERN } from '../../src/editor/fields';
import { Picker } from '../../src/editor/pickers/Picker';
import { products } from '../../src/editor/pickers/sources';
import { ProductBlockEdit } from '../../src/editor/ProductBlockEdit';
import type { EditProps } from '../../src/editor/register-block';

type Attributes = { productId?: number; label: string };

export function Edit( props: EditProps< Attributes > ) {
	return (
		<ProductBlockEdit { ...props }>
			<p>
				{ __(
					'Choose a product. Without one it opens the product of the page or list it stands in, and is hidden elsewhere.',
					'vitrin'
				) }
			</p>
			<Picker
				source={ products }
				label={ __( 'Search products by name or SKU', 'vitrin' ) }
				ids={
					props.attributes.productId
						? [ props.attributes.productId ]
						: []
				}
				onChange={ ( ids ) =>
					props.setAttributes( { productId: ids.at( -1 ) } )
				}
			/>
			<TextControl
				{ ...MODERN }
				label={ __( 'Button text', 'vitrin' ) }
				placeholder={ __( 'Quick view', 'vitrin' ) }
				value={ props.attributes.label }
				onChange={ ( label ) => props.setAttributes( { label } ) }
			/>
		</ProductBlockEdit>
	);
}
