/** Dates and times, which blocks store as the site's local time. */
import { __, _x } from '@wordpress/i18n';
import { DateField } from './DateField';
import type { Binding } from './fields';
import { Hint } from './Hint';
import { Panel } from './Panel';
import { instantOf } from './typed-date';

export type ScheduleAttributes = { startsAt: string; endsAt: string };

export const IMPOSSIBLE_DATE = __(
	'That date does not exist, so shoppers see nothing here. Choose another in the block’s settings.',
	'vitrin'
);

/** For a preview, which shows the block whatever its dates. */
export const UNSCHEDULED: ScheduleAttributes = { startsAt: '', endsAt: '' };

export function ScheduleControls( {
	attributes,
	setAttributes,
}: Binding< ScheduleAttributes > ) {
	return (
		<Panel title={ __( 'Schedule', 'vitrin' ) }>
			<p>
				{ __(
					'Both are optional, and both work behind a page cache.',
					'vitrin'
				) }
			</p>
			<DateField
				label={ _x( 'Starts', 'when a campaign starts', 'vitrin' ) }
				value={ attributes.startsAt }
				onChange={ ( startsAt ) => setAttributes( { startsAt } ) }
			/>
			<DateField
				label={ _x( 'Ends', 'when a campaign ends', 'vitrin' ) }
				value={ attributes.endsAt }
				onChange={ ( endsAt ) => setAttributes( { endsAt } ) }
			/>
		</Panel>
	);
}

/** Why shoppers do not see the block now, if they do not. */
export function scheduleHint( {
	startsAt,
	endsAt,
}: ScheduleAttributes ): string | undefined {
	const starts = startsAt.trim() ? instantOf( startsAt ) : -Infinity;
	const ends = endsAt.trim() ? instantOf( endsAt ) : Infinity;

	if ( starts === null || ends === null ) {
		return IMPOSSIBLE_DATE;
	}
	if ( ends <= starts ) {
		return __(
			'It ends before it starts, so shoppers never see it.',
			'vitrin'
		);
	}
	if ( ends <= Date.now() ) {
		return __( 'It has ended, so shoppers no longer see it.', 'vitrin' );
	}
	return starts > Date.now()
		? __( 'It has not started, so shoppers do not see it yet.', 'vitrin' )
		: undefined;
}

export function ScheduleHint( attributes: ScheduleAttributes ) {
	const hint = scheduleHint( attributes );
	return hint ? <Hint>{ hint }</Hint> : null;
}
