import { createRoot } from '@wordpress/element';
import { propsOf } from '../../shared/island-props';
import { followSchedule } from '../../shared/schedule';
import { TimeLeft } from '../../shared/TimeLeft';
import type { Cell } from '../../shared/TimeLeft';

window.vitrin.define( 'countdown', {
	mount( clock ) {
		const figures = clock.querySelector( '.vitrin-countdown__cells' );
		if ( figures ) {
			createRoot( figures ).render(
				<TimeLeft
					ends={ Number( clock.dataset.ends ) }
					{ ...propsOf< { cells: Cell[] } >( clock ) }
				/>
			);
		}
		// The style sheet shows what comes afterwards once the clock is hidden.
		followSchedule(
			clock,
			( phase ) => ( clock.hidden = phase === 'over' )
		);
	},
} );
