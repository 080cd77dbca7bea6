/** Start and end times, as `includes/Campaign/Schedule.php` prints them. */

export type Phase = 'waiting' | 'running' | 'over';

export function phaseOf( { dataset }: HTMLElement ): Phase {
	if ( Date.now() >= Number( dataset.ends ) ) {
		return 'over';
	}
	return Date.now() < Number( dataset.starts ) ? 'waiting' : 'running';
}

/** Reports the phase now and at each change. It reads the clock each second, since a long timer stands still while a device sleeps. */
export function followSchedule(
	element: HTMLElement,
	report: ( phase: Phase ) => void
): void {
	let last: Phase | undefined;
	( function check() {
		const phase = phaseOf( element );
		if ( phase !== last ) {
			report( ( last = phase ) );
		}
		if (
			phase === 'waiting' ||
			( phase === 'running' && element.dataset.ends )
		) {
			setTimeout( check, 1000 - ( Date.now() % 1000 ) );
		}
	} )();
}
