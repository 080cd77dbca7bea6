import { InspectorControls } from '@wordpress/block-editor';
import { __ } from '@wordpress/i18n';
import { Select, Text, Toggle } from '../../src/editor/fields';
import { Panel } from '../../src/editor/Panel';
import { Preview } from '../../src/editor/Preview';
import type { EditProps } from '../../src/editor/register-block';

type Attributes = {
	layout: string;
	placeholder: string;
	showCategories: boolean;
};

export function Edit( { name, ...of }: EditProps< Attributes > ) {
	return (
		<>
			<InspectorControls>
				<Panel title={ __( 'Settings', 'vitrin' ) }>
					<Select
						of={ of }
						name="layout"
						label={ __( 'Show as', 'vitrin' ) }
						options={ [
							[ 'field', __( 'A field', 'vitrin' ) ],
							[
								'icon',
								__( 'An icon that opens a panel', 'vitrin' ),
							],
						] }
					/>
					<Text
						of={ of }
						name="placeholder"
						label={ __( 'Placeholder', 'vitrin' ) }
						placeholder={ __( 'Search products', 'vitrin' ) }
					/>
					<Toggle
						of={ of }
						name="showCategories"
						label={ __(
							'Let shoppers choose a category',
							'vitrin'
						) }
					/>
				</Panel>
			</InspectorControls>
			<Preview
				name={ name }
				attributes={ of.attributes }
				empty={ null }
			/>
		</>
	);
}
