import { Button, Flex, Modal, TextControl } from '@wordpress/components';
import { useState } from '@wordpress/element';
import { __ } from '@wordpress/i18n';
import { messageOf } from '../../../store/api/errors';
import { MODERN } from '../../fields';
import { Picker } from '../../pickers/Picker';
import { fromStoreApi, source } from '../../pickers/source';
import { Problem } from './Problem';

/** See `includes/shop/Search/SearchRules.php`. */
export type Rule = {
	query: string;
	pinned: number[];
	buried: number[];
	url: string;
};

type Props = {
	saved: Rule;
	/** Null removes the rule. It rejects with the reason why nothing was saved. */
	onSave: ( rule: Rule | null ) => Promise< void >;
	onClose: () => void;
};

const searchable = source( ( query ) =>
	fromStoreApi( '', {
		...query,
		_fields: [ 'id', 'name', 'sku' ],
		catalog_visibility: query.include ? 'any' : 'search',
	} )
);

export function RuleDialog( { saved, onSave, onClose }: Props ) {
	const [ rule, setRule ] = useState( saved );
	const [ isBusy, setIsBusy ] = useState( false );
	const [ error, setError ] = useState( '' );
	const change = ( part: Partial< Rule > ) => setRule( { ...rule, ...part } );

	function save( next: Rule | null ) {
		setIsBusy( true );
		setError( '' );
		onSave( next ).catch( ( thrown ) => {
			setError( messageOf( thrown ) );
			setIsBusy( false );
		} );
	}

	return (
		<Modal
			title={ __( 'Search rule', 'vitrin' ) }
			size="medium"
			shouldCloseOnClickOutside={ false }
			onRequestClose={ onClose }
		>
			<div className="vitrin-settings__rule">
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
						label={ __(
							'Search products by name or SKU',
							'vitrin'
						) }
						ids={ rule.pinned }
						onChange={ ( pinned ) => change( { pinned } ) }
					/>
				</fieldset>
				<fieldset>
					<legend>{ __( 'Bury at the end', 'vitrin' ) }</legend>
					<Picker
						source={ searchable }
						label={ __(
							'Search products by name or SKU',
							'vitrin'
						) }
						ids={ rule.buried }
						onChange={ ( buried ) => change( { buried } ) }
					/>
				</fieldset>
				<Problem text={ error } />
				<Flex>
					<Button
						__next40pxDefaultSize
						variant="primary"
						isBusy={ isBusy }
						disabled={ isBusy }
						accessibleWhenDisabled
						onClick={ () => save( rule ) }
					>
						{ __( 'Save the rule', 'vitrin' ) }
					</Button>
					{ saved.query && (
						<Button
							__next40pxDefaultSize
							isDestructive
							variant="tertiary"
							disabled={ isBusy }
							accessibleWhenDisabled
							onClick={ () => save( null ) }
						>
							{ __( 'Remove the rule', 'vitrin' ) }
						</Button>
					) }
				</Flex>
			</div>
		</Modal>
	);
}
