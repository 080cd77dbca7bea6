import { __ } from '@wordpress/i18n';
import type { Binding } from '../fields';
import { Picker } from './Picker';
import { products } from './sources';

export const hasShop = () => 'vitrinEditor' in window;

/** Picks the one product that a block is about. */
export function ProductField( {
	attributes,
	setAttributes,
}: Binding< { productId?: number } > ) {
	return (
		<>
			<p>
				{ __(
					'Choose a product, or leave it to follow the product of the page or list it stands in.',
					'vitrin'
				) }
			</p>
			<Picker
				source={ products }
				label={ __( 'Search products by name or SKU', 'vitrin' ) }
				ids={ attributes.productId ? [ attributes.productId ] : [] }
				onChange={ ( ids ) =>
					setAttributes( { productId: ids.at( -1 ) } )
				}
			/>
		</>
	);
}
