/**
 * Parses a date as people type it. It mirrors `includes/platform/Time/TypedDate.php`, and both are tested
 * against `tests/fixtures/dates.json`.
 */
import { getDate, getSettings } from '@wordpress/date';

type Parts = Record< string, string | undefined >;

const DAYS = [
	/(?<year>\d{4})[-/.](?<month>\d\d?)[-/.](?<day>\d\d?)/,
	/(?<year>\d{4})(?<month>\d\d)(?<day>\d\d)/,
	/(?<day>\d\d?)\. ?(?<month>\d\d?)\. ?(?<year>\d{4})/,
	/(?<first>\d\d?)[-/](?<second>\d\d?)[-/](?<year>\d{4})/,
	/(?<day>\d\d?)(?:st|nd|rd|th|:[ae]|\.)?[ -](?<name>[^\d .,-]{3,})\.?,?[ -](?<year>\d{4})/,
	/(?<name>[^\d .,-]{3,})\.? (?<day>\d\d?)(?:st|nd|rd|th)?,? (?<year>\d{4})/,
];

const TIME =
	/(?:(?:t|,? (?:at |kl\.? ?)?)(?<hour>\d\d?)(?:[:.](?<minute>[0-5]\d)(?:[:.](?<seconds>[0-5]\d)(?:\.\d+)?)?)?(?: ?(?<half>[ap])\.?m\.?)?(?: ?(?<zone>z|utc|gmt|[+-](?:0\d|1[0-4]):?[0-5]\d))?)?/;

const ENGLISH =
	'january february march april may june july august september october november december';

function monthNamed( name: string ): number {
	// The type is Moment's, but WordPress always gives a list.
	const local = getSettings().l10n.months as string[];
	const [ month = 0, other ] = new Set(
		[ ...ENGLISH.split( ' ' ), ...local ].flatMap( ( each, index ) =>
			each.toLowerCase().startsWith( name ) ? ( index % 12 ) + 1 : []
		)
	);
	return other ? 0 : month;
}

/** The month is 0 where it cannot be told, as in 3/4/2027. */
function monthAndDay( parts: Parts ): [ number, number ] {
	if ( parts.first ) {
		const both = [ Number( parts.first ), Number( parts.second ) ];
		const [ low, high ] = [ Math.min( ...both ), Math.max( ...both ) ];
		return [ high > 12 || low === high ? low : 0, high ];
	}
	return [
		parts.name ? monthNamed( parts.name ) : Number( parts.month ),
		Number( parts.day ),
	];
}

function instant( parts: Parts ): number | null {
	const [ month, day ] = monthAndDay( parts );
	const hour = Number( parts.hour ?? 0 );
	const rest =
		Number( parts.minute ?? 0 ) * 60 + Number( parts.seconds ?? 0 );
	const isHour = parts.half
		? hour >= 1 && hour <= 12
		: hour < 24 || ( hour === 24 && ! rest );
	const clock = new Date( Date.UTC( Number( parts.year ), month - 1, day ) );
	if ( ! isHour || clock.getUTCMonth() !== month - 1 ) {
		return null;
	}

	clock.setUTCHours(
		parts.half ? ( hour % 12 ) + ( parts.half === 'p' ? 12 : 0 ) : hour,
		0,
		rest
	);
	const local = clock.toISOString().slice( 0, 19 );
	const zone = parts.zone
		?.replace( /^[a-z]+$/, 'Z' )
		.replace( /(\d\d)(\d\d)$/, '$1:$2' );
	return zone ? Date.parse( local + zone ) : getDate( local ).getTime();
}

/** Null if no calendar has that day and time, or if it can be read in two ways. */
export function instantOf( typed: string ): number | null {
	const text = typed.replace( /\s+/g, ' ' ).trim().toLowerCase();
	const parts = DAYS.map(
		( { source } ) => text.match( `^${ source }${ TIME.source }$` )?.groups
	).find( Boolean );
	return parts ? instant( parts ) : null;
}
