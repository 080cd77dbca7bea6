/** Starts scheduled content from its marker, and ends that which has no script of its own to do so. */
import { showUntilOver } from './phases';
import { startOnTime } from './start';

window.vitrin.define( 'schedule', {
	mount: ( element ) =>
		element.dataset.starts
			? startOnTime( element )
			: showUntilOver( element ),
} );
