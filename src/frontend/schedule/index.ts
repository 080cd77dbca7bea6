/**
 * Replaces the markers of scheduled blocks when they start, and hides blocks at their end if their own script
 * does not.
 */
import { showUntilOver } from './phases';
import { startOnTime } from './start';

window.vitrin.define( 'schedule', {
	mount: ( element ) =>
		element.dataset.starts
			? startOnTime( element )
			: showUntilOver( element ),
} );
