/** The editor's copy of what `includes/storefront/Campaign/Countdown.php` prints. */
import { __, _x } from '@wordpress/i18n';
import type { Cell } from '../../src/shared/TimeLeft';

export const UNITS = [
	{
		name: 'days',
		seconds: 86400,
		label: __( 'Days', 'vitrin' ),
		short: _x( 'd', 'short for days', 'vitrin' ),
	},
	{
		name: 'hours',
		seconds: 3600,
		label: __( 'Hours', 'vitrin' ),
		short: _x( 'h', 'short for hours', 'vitrin' ),
	},
	{
		name: 'minutes',
		seconds: 60,
		label: __( 'Minutes', 'vitrin' ),
		short: _x( 'm', 'short for minutes', 'vitrin' ),
	},
	{
		name: 'seconds',
		seconds: 1,
		label: __( 'Seconds', 'vitrin' ),
		short: _x( 's', 'short for seconds', 'vitrin' ),
	},
];

export function cellsOf( names: string[], look: string, ends: number ): Cell[] {
	const chosen = UNITS.filter( ( { name } ) => names.includes( name ) );
	return ( chosen.length ? chosen : UNITS ).map(
		( { seconds, label, short }, index, all ) => {
			const most =
				( all[ index - 1 ]?.seconds ??
					Math.max( 1, ( ends - Date.now() ) / 1000 ) ) - 1;
			return {
				seconds,
				digits: Math.max(
					2,
					String( Math.floor( most / seconds ) ).length
				),
				label: look === 'inline' ? short : label,
			};
		}
	);
}
