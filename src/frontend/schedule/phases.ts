/** Start and end times, as `includes/storefront/Campaign/CampaignSchedule.php` prints them. Only a marker has a start. */
import { serverTime } from '../../store/api/server-clock';

export type Phase = 'waiting' | 'running' | 'over';

function phaseAt( now: number, { dataset }: HTMLElement ): Phase {
	if ( now >= Number( dataset.ends ) ) {
		return 'over';
	}
	return now < Number( dataset.starts ) ? 'waiting' : 'running';
}

export async function phaseOf( element: HTMLElement ): Promise< Phase > {
	const { clock } = element.dataset;
	return clock ? phaseAt( await serverTime( clock ), element ) : 'running';
}

/**
 * Reports the phase and the server's time each second, while the element is on the page.
 * One long timer would stand still while a device sleeps.
 */
export async function followSchedule(
	element: HTMLElement,
	report: ( phase: Phase, now: number ) => void
): Promise< void > {
	const { clock } = element.dataset;
	if ( ! clock ) {
		return report( 'running', Date.now() );
	}
	while ( element.isConnected ) {
		const now = await serverTime( clock );
		report( phaseAt( now, element ), now );
		await new Promise( ( tick ) =>
			setTimeout( tick, 1000 - ( now % 1000 ) )
		);
	}
}

/** What ends while the shopper looks keeps its place, so that nothing moves under a finger. */
export function showUntilOver(
	element: HTMLElement,
	isDismissed = () => false
): void {
	let hasRun = false;
	followSchedule( element, ( phase ) => {
		const isOver = phase === 'over';
		hasRun ||= ! isOver;
		element.toggleAttribute( 'hidden', ! hasRun || isDismissed() );
		element.style.visibility = isOver ? 'hidden' : '';
	} );
}
