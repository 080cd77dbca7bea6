import { InspectorControls } from '@wordpress/block-editor';
import { Placeholder, TextareaControl } from '@wordpress/components';
import { __, _x, sprintf } from '@wordpress/i18n';
import { keyboard } from '@wordpress/icons';
import { Range, Select, Text, Toggle } from '../../src/editor/fields';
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
	before: string;
	phrases: string[];
	after: string;
	level: number;
	typeSpeed: number;
	backSpeed: number;
	startDelay: number;
	backDelay: number;
	loop: boolean;
	cursor: boolean;
};

const MOST_PHRASES = 50;
const SPEED = { min: 10, max: 300, step: 5 };
const DELAY = { min: 0, max: 10000, step: 100, fallback: 0 };

export function Edit( props: EditProps< Attributes > ) {
	const { phrases } = props.attributes;
	const hint = __(
		'Add the phrases to type in the block’s settings, one to a line.',
		'vitrin'
	);

	return (
		<>
			<InspectorControls>
				<Panel title={ __( 'Text', 'vitrin' ) }>
					<Text
						of={ props }
						name="before"
						label={ __( 'Text before', 'vitrin' ) }
					/>
					<TextareaControl
						__nextHasNoMarginBottom
						label={ __( 'Phrases, one to a line', 'vitrin' ) }
						help={
							phrases.filter( ( phrase ) => phrase.trim() )
								.length > MOST_PHRASES &&
							sprintf(
								/* translators: %d: a number. */
								__( 'Only the first %d are used.', 'vitrin' ),
								MOST_PHRASES
							)
						}
						value={ phrases.join( '\n' ) }
						onChange={ ( text ) =>
							props.setAttributes( {
								phrases: text ? text.split( '\n' ) : [],
							} )
						}
					/>
					<Text
						of={ props }
						name="after"
						label={ __( 'Text after', 'vitrin' ) }
					/>
					<Select
						of={ props }
						name="level"
						label={ __( 'Show as', 'vitrin' ) }
						options={ [ 1, 2, 3, 4, 5, 6, 0 ].map( ( level ) => [
							level,
							level ? `H${ level }` : __( 'Paragraph', 'vitrin' ),
						] ) }
					/>
				</Panel>
				<Panel
					title={ _x(
						'Typing',
						'the settings of a typing animation',
						'vitrin'
					) }
				>
					<Toggle
						of={ props }
						name="loop"
						label={ __(
							'Start over after the last phrase',
							'vitrin'
						) }
					/>
					<Toggle
						of={ props }
						name="cursor"
						label={ __( 'Show a cursor', 'vitrin' ) }
					/>
					<Range
						of={ props }
						name="typeSpeed"
						label={ __(
							'Time to type a character (ms)',
							'vitrin'
						) }
						{ ...SPEED }
					/>
					<Range
						of={ props }
						name="backSpeed"
						label={ __(
							'Time to erase a character (ms)',
							'vitrin'
						) }
						{ ...SPEED }
					/>
					<Range
						of={ props }
						name="startDelay"
						label={ __( 'Wait before starting (ms)', 'vitrin' ) }
						{ ...DELAY }
					/>
					<Range
						of={ props }
						name="backDelay"
						label={ __( 'Wait after each phrase (ms)', 'vitrin' ) }
						{ ...DELAY }
					/>
				</Panel>
				<ScheduleControls { ...props } />
			</InspectorControls>
			<Preview
				name={ props.name }
				attributes={ { ...props.attributes, ...UNSCHEDULED } }
				hint={
					phrases.join( '' ).trim()
						? scheduleHint( props.attributes )
						: hint
				}
				empty={
					<Placeholder
						icon={ keyboard }
						label={ __( 'Typing Text', 'vitrin' ) }
						instructions={ hint }
					/>
				}
			/>
		</>
	);
}
