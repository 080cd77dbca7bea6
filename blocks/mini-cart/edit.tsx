import { InspectorControls } from '@wordpress/block-editor';
import { __ } from '@wordpress/i18n';
import { Select, Toggle } from '../../src/editor/fields';
import { Panel } from '../../src/editor/Panel';
import { Preview } from '../../src/editor/Preview';
import type { EditProps } from '../../src/editor/register-block';

type Attributes = { icon: string; showTotal: boolean };

export function Edit( props: EditProps< Attributes > ) {
	return (
		<>
			<InspectorControls>
				<Panel title={ __( 'Settings', 'vitrin' ) }>
					<Select
						of={ props }
						name="icon"
						label={ __( 'Icon', 'vitrin' ) }
						options={ [
							[ 'bag', __( 'Bag', 'vitrin' ) ],
							[ 'basket', __( 'Basket', 'vitrin' ) ],
							[ 'cart', __( 'Trolley', 'vitrin' ) ],
						] }
					/>
					<Toggle
						of={ props }
						name="showTotal"
						label={ __( 'Show the total', 'vitrin' ) }
						help={ __(
							'Shown when the cart holds something, except on phones.',
							'vitrin'
						) }
					/>
					<p>
						{ __(
							'The panel is set up for the whole site, under Settings → Vitrin.',
							'vitrin'
						) }
					</p>
				</Panel>
			</InspectorControls>
			<Preview
				name={ props.name }
				attributes={ props.attributes }
				empty={ null }
			/>
		</>
	);
}
