import { InspectorControls } from '@wordpress/block-editor';
import { __ } from '@wordpress/i18n';
import { Toggle } from '../../src/editor/fields';
import { Panel } from '../../src/editor/Panel';
import { Preview } from '../../src/editor/Preview';
import type { EditProps } from '../../src/editor/register-block';

export function Edit( { name, ...of }: EditProps< { showLabel: boolean } > ) {
	return (
		<>
			<InspectorControls>
				<Panel title={ __( 'Settings', 'vitrin' ) }>
					<Toggle
						of={ of }
						name="showLabel"
						label={ __( 'Show the text', 'vitrin' ) }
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
