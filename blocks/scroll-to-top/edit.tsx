import { InspectorControls } from '@wordpress/block-editor';
import { __, _x } from '@wordpress/i18n';
import { Range, Select } from '../../src/editor/fields';
import { Panel } from '../../src/editor/Panel';
import { Preview } from '../../src/editor/Preview';
import type { EditProps } from '../../src/editor/register-block';

export function Edit( props: EditProps< { side: string; offset: number } > ) {
	return (
		<>
			<InspectorControls>
				<Panel title={ __( 'Settings', 'vitrin' ) }>
					<Select
						of={ props }
						name="side"
						label={ _x(
							'Corner',
							'a place on the screen',
							'vitrin'
						) }
						help={ __(
							'In the shop it floats at the bottom of the screen.',
							'vitrin'
						) }
						options={ [
							[ 'end', __( 'Where lines end', 'vitrin' ) ],
							[ 'start', __( 'Where lines start', 'vitrin' ) ],
						] }
					/>
					<Range
						of={ props }
						name="offset"
						label={ __( 'Appears after scrolling (px)', 'vitrin' ) }
						min={ 0 }
						max={ 2000 }
						step={ 50 }
						fallback={ 0 }
					/>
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
