import { InspectorControls } from '@wordpress/block-editor';
import { __ } from '@wordpress/i18n';
import { Select, Toggle } from '../../src/editor/fields';
import { Hint } from '../../src/editor/Hint';
import { Panel } from '../../src/editor/Panel';
import { Preview } from '../../src/editor/Preview';
import type { EditProps } from '../../src/editor/register-block';

type Attributes = {
	layout: string;
	showLanguages: boolean;
	showCurrencies: boolean;
	hideOnPhones: boolean;
};

export function Edit( { name, isSelected, ...of }: EditProps< Attributes > ) {
	return (
		<>
			<InspectorControls>
				<Panel title={ __( 'Settings', 'vitrin' ) }>
					<Select
						of={ of }
						name="layout"
						label={ __( 'Show as', 'vitrin' ) }
						options={ [
							[
								'dropdown',
								__( 'A button that opens a list', 'vitrin' ),
							],
							[ 'inline', __( 'Links in a row', 'vitrin' ) ],
						] }
					/>
					<Toggle
						of={ of }
						name="showLanguages"
						label={ __( 'Languages', 'vitrin' ) }
					/>
					<Toggle
						of={ of }
						name="showCurrencies"
						label={ __( 'Currencies', 'vitrin' ) }
					/>
					<Toggle
						of={ of }
						name="hideOnPhones"
						label={ __( 'Hide on phones', 'vitrin' ) }
					/>
				</Panel>
			</InspectorControls>
			<Preview
				name={ name }
				attributes={ of.attributes }
				empty={
					// A whole sentence would push the rest of a header onto a second line.
					<Hint>
						{ isSelected
							? __(
									'Language and currency: shown once a plugin offers a choice.',
									'vitrin'
								)
							: 'EN / EUR' }
					</Hint>
				}
			/>
		</>
	);
}
