import { Notice } from '@wordpress/components';
import { __, _x } from '@wordpress/i18n';
import { Select, Text, Toggle } from '../fields';
import type { Binding } from '../fields';
import { Picker } from '../pickers/Picker';
import * as sources from '../pickers/sources';

/** See `includes/storefront/SharedContent/Assignment.php`. */
export type Assignment = {
	kind: 'tab' | 'size-guide';
	isForAll?: boolean;
	categories?: number[];
	brands?: number[];
	products?: number[];
	needsBoth?: boolean;
	attribute?: string;
};

export function AssignmentFields( props: Binding< Assignment > ) {
	const { kind, isForAll, categories, brands, products } = props.attributes;
	const lists = [
		[
			'categories',
			__( 'Categories, with their subcategories', 'vitrin' ),
			__( 'Search categories', 'vitrin' ),
		],
		[ 'brands', __( 'Brands', 'vitrin' ), __( 'Search brands', 'vitrin' ) ],
		[
			'products',
			__( 'Products', 'vitrin' ),
			__( 'Search products by name or SKU', 'vitrin' ),
		],
	] as const;
	const isAssigned =
		isForAll || categories?.length || brands?.length || products?.length;

	return (
		<div className="vitrin-controls">
			<Select
				of={ props }
				name="kind"
				label={ __( 'Show as', 'vitrin' ) }
				options={ [
					[ 'tab', _x( 'Tab', 'on the product page', 'vitrin' ) ],
					[ 'size-guide', __( 'Size guide', 'vitrin' ) ],
				] }
				help={
					kind === 'tab'
						? __(
								'The title names the tab. Of tabs with the same title, a product gets the most specific.',
								'vitrin'
							)
						: __(
								'A product gets the most specific guide: its own, then its brand’s, then its category’s.',
								'vitrin'
							)
				}
			/>
			{ kind === 'size-guide' && (
				<Text
					of={ props }
					name="attribute"
					label={ __( 'Size attribute', 'vitrin' ) }
					clean={ ( text ) => text.slice( 0, 200 ) }
					help={ __(
						'Only if it is not called Size: the name of the attribute that the link belongs to, such as Waist.',
						'vitrin'
					) }
				/>
			) }
			<Toggle
				of={ props }
				name="isForAll"
				label={ __( 'All products', 'vitrin' ) }
			/>
			{ ! isAssigned && (
				<Notice status="warning" isDismissible={ false }>
					{ __(
						'Nobody sees this until you choose where to show it.',
						'vitrin'
					) }
				</Notice>
			) }
			{ ( isForAll ? [] : lists ).map( ( [ name, title, label ] ) => (
				<fieldset key={ name }>
					<legend>
						<h3>{ title }</h3>
					</legend>
					<Picker
						source={ sources[ name ] }
						label={ label }
						ids={ props.attributes[ name ] ?? [] }
						onChange={ ( ids ) =>
							props.setAttributes( { [ name ]: ids } )
						}
					/>
				</fieldset>
			) ) }
			{ ! isForAll && !! categories?.length && !! brands?.length && (
				<Toggle
					of={ props }
					name="needsBoth"
					label={ __(
						'Only these brands in these categories',
						'vitrin'
					) }
				/>
			) }
		</div>
	);
}
