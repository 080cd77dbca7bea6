/** Dates and times, which blocks store as the site's local time. */
import { TextControl } from '@wordpress/components';
import { getDate, getSettings } from '@wordpress/date';
import { __, sprintf } from '@wordpress/i18n';
import { MODERN } from './fields';
import type { Binding } from './fields';
import { Hint } from './Hint';
import { Panel } from './Panel';

export type ScheduleAttributes = { startsAt: string; endsAt: string };

export const IMPOSSIBLE_DATE = __(
	'That date does not exist, so shoppers see nothing here. Choose another in the block’s settings.',
	'vitrin'
);

/** Null for what `includes/Time/Clock.php` refuses too. */
export function instantOf( local: string ): number | null {
	const isWellFormed =
		/^\d{4}-\d\d-\d\d[T ]([01]\d|2[0-3]):\d\d(:\d\d)?$/.test( local );
	const time = isWellFormed ? getDate( local ).getTime() : NaN;
	return Number.isNaN( time ) ? null : time;
}

export function DateField( {
	label,
	value,
	onChange,
}: {
	label: string;
	value: string;
	onChange: ( value: string ) => void;
} ) {
	const { string: zone, offsetFormatted } = getSettings().timezone;

	return (
		<TextControl
			{ ...MODERN }
			type="datetime-local"
			label={ label }
			help={ sprintf(
				/* translators: %s: a time zone. */
				__( 'In the site’s time zone, %s.', 'vitrin' ),
				zone ||
					`UTC${ offsetFormatted.startsWith( '-' ) ? '' : '+' }${ offsetFormatted }`
			) }
			value={ value.slice( 0, 16 ) }
			onChange={ ( typed ) =>
				onChange( typed && `${ typed.slice( 0, 16 ) }:00` )
			}
		/>
	);
}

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
				label={ __( 'Starts', 'vitrin' ) }
				value={ attributes.startsAt }
				onChange={ ( startsAt ) => setAttributes( { startsAt } ) }
			/>
			<DateField
				label={ __( 'Ends', 'vitrin' ) }
				value={ attributes.endsAt }
				onChange={ ( endsAt ) => setAttributes( { endsAt } ) }
			/>
		</Panel>
	);
}

/** Says why shoppers do not see the block now, if they do not. */
export function ScheduleHint( { startsAt, endsAt }: ScheduleAttributes ) {
	const starts = startsAt ? instantOf( startsAt ) : -Infinity;
	const ends = endsAt ? instantOf( endsAt ) : Infinity;

	if ( starts === null || ends === null ) {
		return <Hint>{ IMPOSSIBLE_DATE }</Hint>;
	}
	if ( ends <= starts ) {
		return (
			<Hint>
				{ __(
					'It ends before it starts, so shoppers never see it.',
					'vitrin'
				) }
			</Hint>
		);
	}
	if ( ends <= Date.now() ) {
		return (
			<Hint>
				{ __(
					'It has ended, so shoppers no longer see it.',
					'vitrin'
				) }
			</Hint>
		);
	}
	return starts > Date.now() ? (
		<Hint>
			{ __(
				'It has not started, so shoppers do not see it yet.',
				'vitrin'
			) }
		</Hint>
	) : null;
}
