import { SelectControl } from '@wordpress/components';
import { __, _x, sprintf } from '@wordpress/i18n';
import { MODERN } from '../../src/editor/fields';
import { ChosenList } from '../../src/editor/pickers/ChosenList';

const available = () =>
	new Map( [
		[ 'categories', __( 'Category', 'vitrin' ) ],
		[ 'tags', _x( 'Tag', 'a product tag', 'vitrin' ) ],
		[ 'brands', __( 'Brand', 'vitrin' ) ],
		[ 'price', __( 'Price', 'vitrin' ) ],
		[ 'stock', __( 'Availability', 'vitrin' ) ],
		[ 'sale', __( 'On sale', 'vitrin' ) ],
		[ 'rating', __( 'Rating', 'vitrin' ) ],
		[ 'attributes', __( 'All other attributes', 'vitrin' ) ],
		...( window.vitrinEditor?.attributes ?? [] ).map(
			( { slug, name } ) => [ `attribute:${ slug }`, name ] as const
		),
		...( window.vitrinEditor?.ranges ?? [] ).map(
			( { name, label } ) =>
				[
					name,
					sprintf(
						/* translators: %s: a number to filter by, such as Width. */
						__( '%s (range)', 'vitrin' ),
						label
					),
				] as const
		),
	] );

/** Chooses the filters, and their order. */
export function FilterList( {
	names,
	onChange,
}: {
	names: string[];
	onChange: ( names: string[] ) => void;
} ) {
	const labels = available();
	const unused = [ ...labels ].filter(
		( [ value ] ) => ! names.includes( value )
	);

	return (
		<div className="vitrin-picker">
			<ChosenList
				ids={ names }
				labels={ labels }
				isOrdered
				onChange={ onChange }
			/>
			<SelectControl
				{ ...MODERN }
				label={ __( 'Add a filter', 'vitrin' ) }
				value=""
				options={ [ [ '', '…' ], ...unused ].map(
					( [ value = '', label = '' ] ) => ( { value, label } )
				) }
				onChange={ ( name ) => name && onChange( [ ...names, name ] ) }
			/>
		</div>
	);
}
