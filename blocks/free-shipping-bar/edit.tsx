import { InspectorControls } from '@wordpress/block-editor';
import { Placeholder } from '@wordpress/components';
import { __ } from '@wordpress/i18n';
import { shipping } from '@wordpress/icons';
import { Toggle } from '../../src/editor/fields';
import { Panel } from '../../src/editor/Panel';
import { Preview } from '../../src/editor/Preview';
import type { EditProps } from '../../src/editor/register-block';

export function Edit( props: EditProps< { showBar: boolean } > ) {
	return (
		<>
			<InspectorControls>
				<Panel title={ __( 'Settings', 'vitrin' ) }>
					<Toggle
						of={ props }
						name="showBar"
						label={ __( 'Show the progress bar', 'vitrin' ) }
					/>
				</Panel>
			</InspectorControls>
			<Preview
				name={ props.name }
				attributes={ props.attributes }
				empty={
					<Placeholder
						icon={ shipping }
						label={ __( 'Free Shipping Bar', 'vitrin' ) }
						instructions={ __(
							'The shop’s own zone has no free shipping, so only shoppers in a zone that has it will see this. Add it under WooCommerce → Settings → Shipping.',
							'vitrin'
						) }
					/>
				}
			/>
		</>
	);
}
