import { scrollPageTo } from '../../shared/motion';

const DURATION = 400;

window.vitrin.define( 'scroll-to-top', {
	mount( element ) {
		const paint = () =>
			element.classList.toggle(
				'vitrin-to-top--shown',
				window.scrollY > Number( element.dataset.offset )
			);
		window.addEventListener( 'scroll', paint, { passive: true } );
		paint();
	},
	actions: {
		go() {
			// From here the next Tab reaches the page's first control.
			const top = Object.assign( document.createElement( 'div' ), {
				tabIndex: -1,
				className: 'vitrin-hidden',
			} );
			top.addEventListener( 'blur', () =>
				setTimeout( () => top.remove() )
			);
			document.body.prepend( top );
			top.focus( { preventScroll: true } );
			scrollPageTo( 0, DURATION );
		},
	},
} );
