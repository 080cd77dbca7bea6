import { InspectorControls } from '@wordpress/block-editor';
import { __, _x } from '@wordpress/i18n';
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
							[ 'bag', _x( 'Bag', 'the cart’s icon', 'vitrin' ) ],
							[
								'basket',
								_x( 'Basket', 'the cart’s icon', 'vitrin' ),
							],
							[
								'cart',
								_x( 'Trolley', 'the cart’s icon', 'vitrin' ),
							],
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
