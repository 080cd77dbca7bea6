import { __ } from '@wordpress/i18n';
import type { Binding } from '../../src/editor/fields';
import { Picker } from '../../src/editor/pickers/Picker';
import {
	attributeTerms,
	categories,
	products,
	tags,
} from '../../src/editor/pickers/sources';
import type { Attributes } from './attributes';
import { kindNamed } from './kinds';

const PICKERS = {
	products: {
		source: products,
		label: __( 'Search products by name or SKU', 'vitrin' ),
	},
	categories: {
		source: categories,
		label: __( 'Search categories', 'vitrin' ),
	},
	tags: { source: tags, label: __( 'Search tags', 'vitrin' ) },
	attributeTerms: {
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
