import { InspectorControls } from '@wordpress/block-editor';
import { __, _x } from '@wordpress/i18n';
import { Text } from '../../src/editor/fields';
import { Panel } from '../../src/editor/Panel';
import { Preview } from '../../src/editor/Preview';
import type { EditProps } from '../../src/editor/register-block';

export function Edit( { name, ...of }: EditProps< { url: string } > ) {
	return (
		<>
			<InspectorControls>
				<Panel title={ __( 'Settings', 'vitrin' ) }>
					<Text
						of={ of }
						name="url"
						label={ _x( 'Address', 'a web address', 'vitrin' ) }
						help={ __(
							'Leave it empty for the page that has the Wishlist block. Guests need such a page.',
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
