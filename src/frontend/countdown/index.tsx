import { createRoot } from '@wordpress/element';
import { propsOf } from '../../shared/island-props';
import { TimeLeft } from '../../shared/TimeLeft';
import type { Cell } from '../../shared/TimeLeft';
import { followSchedule } from '../schedule/phases';

window.vitrin.define( 'countdown', {
	mount( clock ) {
		const figures = clock.querySelector( '.vitrin-countdown__cells' );
		const root = figures && createRoot( figures );
		const { cells } = propsOf< { cells: Cell[] } >( clock );

		followSchedule( clock, ( phase, now ) => {
			// The style sheet shows what comes afterwards once the clock is hidden.
			clock.toggleAttribute( 'hidden', phase === 'over' );
			root?.render(
				<TimeLeft
					left={ Number( clock.dataset.ends ) - now }
					cells={ cells }
				/>
			);
		} );
	},
} );
