/** CSS does the sticking. This tells it how tall the header is, and which way the page is moving. */

const ON_SCROLL = 'header_on_scroll';

/** Smaller moves are a finger's tremor, or the page's own settling. */
const DEAD_ZONE = 8;

function mount( header: HTMLElement ) {
	// Where the header would be if it did not stick: past any top bar, campaign bar and frame.
	const home = Object.assign( document.createElement( 'div' ), {
		className: 'vitrin-header-home',
	} );
	header.before( home );
	let last = window.scrollY;

	function follow() {
		const stop = parseFloat( window.getComputedStyle( header ).top ) || 0;
		const past = stop - home.getBoundingClientRect().top;
		const moved = window.scrollY - last;

		for ( const element of [ document.body, header ] ) {
			element.classList.toggle( ON_SCROLL, past >= 1 );
		}
		if ( Math.abs( moved ) > DEAD_ZONE || past < 1 ) {
			header.classList.toggle(
				'vitrin-header--away',
				moved > 0 && past > header.offsetHeight
			);
			last = window.scrollY;
		}
	}

	new ResizeObserver( () => {
		document.documentElement.style.setProperty(
			'--vitrin-header-height',
			`${ header.offsetHeight }px`
		);
		follow();
	} ).observe( header );
	window.addEventListener( 'scroll', follow, { passive: true } );
}

window.vitrin.define( 'header', { mount } );

export {};
