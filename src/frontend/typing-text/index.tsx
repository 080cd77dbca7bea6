import { createRoot } from '@wordpress/element';
import { propsOf } from '../../shared/island-props';
import { REDUCED_MOTION } from '../../shared/motion';
import { TypingText } from './TypingText';
import type { Settings } from './typist';

const painters = new WeakMap< Element, () => void >();

function mount( element: HTMLElement ) {
	const button = element
		.closest( '.vitrin-typing' )
		?.querySelector( '.vitrin-pause' );
	if ( ! button ) {
		return;
	}
	const root = createRoot( element );
	const settings = propsOf< Settings >( element );
	const reduced = window.matchMedia( REDUCED_MOTION );
	const paint = () =>
		root.render(
			<TypingText
				element={ element }
				settings={ settings }
				isStill={
					reduced.matches ||
					button.getAttribute( 'aria-pressed' ) === 'true'
				}
			/>
		);

	painters.set( button, paint );
	reduced.addEventListener( 'change', paint );
	paint();
}

window.vitrin.define( 'typing-text', {
	mount,
	actions: {
		pause( button ) {
			button.setAttribute(
				'aria-pressed',
				String( button.getAttribute( 'aria-pressed' ) !== 'true' )
			);
			painters.get( button )?.();
		},
	},
} );
