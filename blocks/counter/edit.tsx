import { InspectorControls } from '@wordpress/block-editor';
import { __, _x } from '@wordpress/i18n';
import { NumberField, Range, Text } from '../../src/editor/fields';
import { Panel } from '../../src/editor/Panel';
import { Preview } from '../../src/editor/Preview';
import type { EditProps } from '../../src/editor/register-block';
import {
	ScheduleControls,
	UNSCHEDULED,
	scheduleHint,
} from '../../src/editor/Schedule';
import type { ScheduleAttributes } from '../../src/editor/Schedule';

type Attributes = ScheduleAttributes & {
	value: number;
	decimals: number;
	prefix: string;
	suffix: string;
	duration: number;
};

export function Edit( props: EditProps< Attributes > ) {
	return (
		<>
			<InspectorControls>
				<Panel title={ __( 'Settings', 'vitrin' ) }>
					<NumberField
						of={ props }
						name="value"
						label={ _x(
							'Number',
							'what a counter counts to',
							'vitrin'
						) }
						step="any"
					/>
					<Range
						of={ props }
						name="decimals"
						label={ __( 'Decimals', 'vitrin' ) }
						min={ 0 }
						max={ 4 }
						fallback={ 0 }
					/>
					<Text
						of={ props }
						name="prefix"
						label={ __( 'Text before', 'vitrin' ) }
					/>
					<Text
						of={ props }
						name="suffix"
						label={ __( 'Text after', 'vitrin' ) }
					/>
					<Range
						of={ props }
						name="duration"
						label={ __( 'Duration (ms)', 'vitrin' ) }
						min={ 200 }
						max={ 5000 }
						step={ 100 }
					/>
				</Panel>
				<ScheduleControls { ...props } />
			</InspectorControls>
			<Preview
				name={ props.name }
				attributes={ { ...props.attributes, ...UNSCHEDULED } }
				hint={ scheduleHint( props.attributes ) }
				empty={ null }
			/>
		</>
	);
}
