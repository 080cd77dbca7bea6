import { createRoot } from '@wordpress/element';
import { propsOf } from '../../shared/island-props';
import { prefersReducedMotion } from '../../shared/motion';
import { Counter } from './Counter';
import type { Settings } from './Counter';

window.vitrin.define( 'counter', {
	mount( element ) {
		if ( ! prefersReducedMotion() ) {
			createRoot(
				element.appendChild( document.createElement( 'span' ) )
			).render(
				<Counter
					element={ element }
					{ ...propsOf< Settings >( element ) }
				/>
			);
		}
	},
} );
