import { TextControl } from '@wordpress/components';
import { useState } from '@wordpress/element';
import { __ } from '@wordpress/i18n';
import { MODERN } from '../../fields';
import { Picker } from '../../pickers/Picker';
import { fromStoreApi, source } from '../../pickers/source';
import { ItemDialog } from '../ItemDialog';
import type { DialogProps } from '../ItemDialog';

/** See `includes/shop/Search/SearchRules.php`. */
export type Rule = {
	query: string;
	pinned: number[];
	buried: number[];
	url: string;
};

const searchable = source( ( query ) =>
	fromStoreApi( '', {
		...query,
		_fields: [ 'id', 'name', 'sku' ],
		catalog_visibility: query.include ? 'any' : 'search',
	} )
);

export function RuleDialog( { saved, ...dialog }: DialogProps< Rule > ) {
	const [ rule, setRule ] = useState( saved );
	const change = ( part: Partial< Rule > ) => setRule( { ...rule, ...part } );

	return (
		<ItemDialog
			{ ...dialog }
			item={ rule }
			title={ __( 'Search rule', 'vitrin' ) }
			saveLabel={ __( 'Save the rule', 'vitrin' ) }
			removeLabel={ saved.query && __( 'Remove the rule', 'vitrin' ) }
		>
			<TextControl
				{ ...MODERN }
				label={ __( 'When a shopper searches for', 'vitrin' ) }
				help={ __(
					'The whole search. Put commas between several.',
					'vitrin'
				) }
				value={ rule.query }
				onChange={ ( query ) => change( { query } ) }
			/>
			<TextControl
				{ ...MODERN }
				label={ __( 'Go to this page', 'vitrin' ) }
				help={ __(
					'An address on this site, such as /returns/. Leave it empty to show products.',
					'vitrin'
				) }
				value={ rule.url }
				onChange={ ( url ) => change( { url } ) }
			/>
			<fieldset>
				<legend>{ __( 'Pin to the top', 'vitrin' ) }</legend>
				<Picker
					isOrdered
					source={ searchable }
					label={ __( 'Search products by name or SKU', 'vitrin' ) }
					ids={ rule.pinned }
					onChange={ ( pinned ) => change( { pinned } ) }
				/>
			</fieldset>
			<fieldset>
				<legend>{ __( 'Bury at the end', 'vitrin' ) }</legend>
				<Picker
					source={ searchable }
					label={ __( 'Search products by name or SKU', 'vitrin' ) }
					ids={ rule.buried }
					onChange={ ( buried ) => change( { buried } ) }
				/>
			</fieldset>
		</ItemDialog>
	);
}
