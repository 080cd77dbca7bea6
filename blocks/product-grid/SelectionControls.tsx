import { Button, SelectControl, TextControl } from '@wordpress/components';
import { __, _x } from '@wordpress/i18n';
import { MODERN, Range, Select, Toggle } from '../../src/editor/fields';
import type { Binding } from '../../src/editor/fields';
import { Panel } from '../../src/editor/Panel';
import { MOST_VIEWED } from '../../src/shared/product-views';
import type { Attributes } from './attributes';
import { KindPicker } from './KindPicker';
import { KINDS, VIEWED, isBuiltIn, kindNamed } from './kinds';
import type { Kind } from './kinds';

const ORDERS: [ string, string ][] = [
	[ 'popularity', __( 'Best selling first', 'vitrin' ) ],
	[ 'rating', __( 'Best rated first', 'vitrin' ) ],
	[ 'price_asc', __( 'Lowest price first', 'vitrin' ) ],
	[ 'price_desc', __( 'Highest price first', 'vitrin' ) ],
	[ 'title', __( 'By name', 'vitrin' ) ],
	[ 'menu_order', __( 'The shop’s custom order', 'vitrin' ) ],
];

/** The order that a kind has when none is chosen, and the newest first. */
function firstOrders( kind: Kind ): [ string, string ][] {
	const newest = __( 'Newest first', 'vitrin' );
	if ( kind.picks === 'products' ) {
		return [
			[ '', __( 'As picked', 'vitrin' ) ],
			[ 'date', newest ],
		];
	}
	return isBuiltIn( kind )
		? [ [ '', newest ] ]
		: [
				[ '', __( 'Its own order', 'vitrin' ) ],
				[ 'date', newest ],
			];
}

export function SelectionControls( of: Binding< Attributes > ) {
	const { attributes, setAttributes } = of;
	const kind = kindNamed( attributes.kind );
	const isHandpicked = kind.picks === 'products';
	const isArchive = kind.name === 'archive';
	// For the archive it is WooCommerce's, which a theme may change.
	const usualSize = isArchive ? undefined : 8;
	const isKnown = KINDS.includes( kind );

	let help;
	if ( ! isKnown ) {
		help = __(
			'No active plugin offers this kind, so the newest products are shown.',
			'vitrin'
		);
	} else if ( kind.name === VIEWED ) {
		help = __(
			'Each shopper sees the products that they have looked at. The preview has the newest ones.',
			'vitrin'
		);
	} else if ( kind.picks && ! kind.needsPick ) {
		help = __( 'Choose categories to narrow the list.', 'vitrin' );
	}

	return (
		<Panel title={ __( 'Products', 'vitrin' ) }>
			<SelectControl
				{ ...MODERN }
				label={ _x( 'Show', 'a label for what to list', 'vitrin' ) }
				value={ kind.name }
				options={ ( isKnown ? KINDS : [ ...KINDS, kind ] ).map(
					( { name, title } ) => ( {
						value: name,
						label: title,
					} )
				) }
				help={ help }
				onChange={ ( name ) =>
					// Clear the picks, or the old kind's terms would go on narrowing the grid with no picker
					// to show them.
					setAttributes( {
						kind: name,
						termIds:
							kindNamed( name ).picks === kind.picks
								? attributes.termIds
								: [],
					} )
				}
			/>
			<KindPicker { ...of } />
			<TextControl
				{ ...MODERN }
				label={ __( 'Heading', 'vitrin' ) }
				help={ __(
					'Optional. It is hidden with the grid when there are no products.',
					'vitrin'
				) }
				value={ attributes.heading }
				onChange={ ( heading ) => setAttributes( { heading } ) }
			/>
			{ ! isHandpicked && attributes.termIds.length > 1 && (
				<Select
					of={ of }
					name="termMatch"
					label={ __( 'A product must match', 'vitrin' ) }
					options={ [
						[ 'any', __( 'Any of these', 'vitrin' ) ],
						[ 'all', __( 'All of these', 'vitrin' ) ],
					] }
				/>
			) }
			{ ! kind.isRanked && (
				<Select
					of={ of }
					name="orderBy"
					label={ _x( 'Order', 'the order of a list', 'vitrin' ) }
					options={ [ ...firstOrders( kind ), ...ORDERS ] }
				/>
			) }
			<Range
				of={ of }
				name="perPage"
				label={ __( 'Number of products', 'vitrin' ) }
				min={ 1 }
				max={ kind.name === VIEWED ? MOST_VIEWED : 100 }
				fallback={
					isHandpicked ? attributes.productIds.length || 1 : usualSize
				}
				allowReset
			/>
			{ ! isArchive && (
				<Toggle
					of={ of }
					name="hideSoldOut"
					label={ __( 'Hide sold-out products', 'vitrin' ) }
				/>
			) }
			{ attributes.stockStatuses.length > 0 && (
				<p>
					{ __(
						'Only some stock statuses are shown, as in the block this was made from.',
						'vitrin'
					) }{ ' ' }
					<Button
						variant="link"
						onClick={ () => setAttributes( { stockStatuses: [] } ) }
					>
						{ __( 'Show all', 'vitrin' ) }
					</Button>
				</p>
			) }
		</Panel>
	);
}
