import { __ } from '@wordpress/i18n';
import type { Binding } from '../../src/editor/fields';
import { Picker } from '../../src/editor/pickers/Picker';
import {
	attributeTerms,
	brands,
	categories,
	products,
	tags,
	termsOf,
} from '../../src/editor/pickers/sources';
import type { Source } from '../../src/editor/pickers/source';
import type { Attributes } from './attributes';
import { kindNamed } from './kinds';

const PICKERS: Record< string, { source: Source; label: string } > = {
	products: {
		source: products,
		label: __( 'Search products by name or SKU', 'vitrin' ),
	},
	product_cat: {
		source: categories,
		label: __( 'Search categories', 'vitrin' ),
	},
	product_brand: { source: brands, label: __( 'Search brands', 'vitrin' ) },
	product_tag: { source: tags, label: __( 'Search tags', 'vitrin' ) },
	attributes: {
		source: attributeTerms,
		label: __( 'Search attributes', 'vitrin' ),
	},
};

/** The picker that the grid's kind calls for. */
export function KindPicker( {
	attributes,
	setAttributes,
}: Binding< Attributes > ) {
	const { picks } = kindNamed( attributes.kind );
	if ( ! picks ) {
		return null;
	}
	// The picker searches anew for each new source, so that of another plugin's taxonomy is made once.
	PICKERS[ picks ] ??= {
		source: termsOf( picks ),
		label: __( 'Search', 'vitrin' ),
	};
	const name = picks === 'products' ? 'productIds' : 'termIds';

	return (
		<Picker
			key={ picks }
			{ ...PICKERS[ picks ] }
			ids={ attributes[ name ].map( Number ) }
			isOrdered={ picks === 'products' && ! attributes.orderBy }
			onChange={ ( ids ) => setAttributes( { [ name ]: ids } ) }
		/>
	);
}
