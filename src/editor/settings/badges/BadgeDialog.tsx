import { SelectControl, TextControl } from '@wordpress/components';
import { useState } from '@wordpress/element';
import { __ } from '@wordpress/i18n';
import { DateField } from '../../DateField';
import { MODERN } from '../../fields';
import { Picker } from '../../pickers/Picker';
import { fromStoreApi, source } from '../../pickers/source';
import { ItemDialog } from '../ItemDialog';
import type { DialogProps } from '../ItemDialog';

/** See `includes/storefront/Cards/OwnBadges.php`. */
export type Badge = Record<
	'text' | 'color' | 'background' | 'stock' | 'startsAt' | 'endsAt',
	string
> &
	Record< 'products' | 'categories' | 'tags', number[] > & { note?: string };

// The control passes any type on to its field, though its own types list only those for text.
const COLOR = { type: 'color' as 'text' };

const terms = ( route: string ) =>
	source( ( query ) =>
		fromStoreApi( route, { ...query, hide_empty: false } )
	);

const PICKS = [
	{
		name: 'products',
		title: __( 'Products', 'vitrin' ),
		label: __( 'Search products by name or SKU', 'vitrin' ),
		from: source( ( query ) =>
			fromStoreApi( '', { ...query, _fields: [ 'id', 'name', 'sku' ] } )
		),
	},
	{
		name: 'categories',
		title: __( 'Categories', 'vitrin' ),
		label: __( 'Search categories', 'vitrin' ),
		from: terms( '/categories' ),
	},
	{
		name: 'tags',
		title: __( 'Tags', 'vitrin' ),
		label: __( 'Search tags', 'vitrin' ),
		from: terms( '/tags' ),
	},
] as const;

export function BadgeDialog( { saved, ...dialog }: DialogProps< Badge > ) {
	const [ badge, setBadge ] = useState( saved );
	const bound = < Name extends keyof Badge >( name: Name ) => ( {
		value: badge[ name ],
		onChange: ( value: Badge[ Name ] ) =>
			setBadge( { ...badge, [ name ]: value } ),
	} );

	return (
		<ItemDialog
			{ ...dialog }
			item={ badge }
			title={ __( 'Badge', 'vitrin' ) }
			saveLabel={ __( 'Save the badge', 'vitrin' ) }
			removeLabel={ saved.text && __( 'Remove the badge', 'vitrin' ) }
		>
			<TextControl
				{ ...MODERN }
				{ ...bound( 'text' ) }
				label={ __( 'Text', 'vitrin' ) }
				maxLength={ 40 }
			/>
			<div className="vitrin-settings__pair">
				<TextControl
					{ ...MODERN }
					{ ...bound( 'color' ) }
					label={ __( 'Text colour', 'vitrin' ) }
					{ ...COLOR }
				/>
				<TextControl
					{ ...MODERN }
					{ ...bound( 'background' ) }
					label={ __( 'Background', 'vitrin' ) }
					{ ...COLOR }
				/>
			</div>
			<p>
				{ __(
					'It is shown on the products, categories and tags that you pick, or on all if you pick none.',
					'vitrin'
				) }
			</p>
			{ PICKS.map( ( { name, title, label, from } ) => (
				<details key={ name } open={ saved[ name ].length > 0 }>
					<summary>{ title }</summary>
					<Picker
						source={ from }
						label={ label }
						ids={ badge[ name ] }
						onChange={ bound( name ).onChange }
					/>
				</details>
			) ) }
			<SelectControl< string >
				{ ...MODERN }
				{ ...bound( 'stock' ) }
				label={ __( 'Only when the product is', 'vitrin' ) }
				options={ [
					{ value: '', label: __( 'In stock or not', 'vitrin' ) },
					{ value: 'instock', label: __( 'In stock', 'vitrin' ) },
					{
						value: 'low',
						label: __( 'Nearly sold out', 'vitrin' ),
					},
					{
						value: 'onbackorder',
						label: __( 'On backorder', 'vitrin' ),
					},
					{
						value: 'outofstock',
						label: __( 'Sold out', 'vitrin' ),
					},
				] }
			/>
			<div className="vitrin-settings__pair">
				<DateField
					{ ...bound( 'startsAt' ) }
					label={ __( 'Starts', 'vitrin' ) }
				/>
				<DateField
					{ ...bound( 'endsAt' ) }
					label={ __( 'Ends', 'vitrin' ) }
				/>
			</div>
		</ItemDialog>
	);
}
