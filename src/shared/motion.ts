export const REDUCED_MOTION = '(prefers-reduced-motion: reduce)';

export const prefersReducedMotion = () =>
	window.matchMedia( REDUCED_MOTION ).matches;

/** Scrolls the page in a set time, which the browser's own smooth scrolling cannot. The shopper's wheel or finger takes over. */
export function scrollPageTo( top: number, duration: number ): void {
	const from = window.scrollY;
	const start = performance.now();
	const listeners = new AbortController();
	for ( const name of [ 'wheel', 'touchstart' ] ) {
		window.addEventListener( name, () => listeners.abort(), {
			passive: true,
			signal: listeners.signal,
		} );
	}
	( function step() {
		if ( listeners.signal.aborted ) {
			return;
		}
		const share = prefersReducedMotion()
			? 1
			: Math.min( 1, ( performance.now() - start ) / duration );
		window.scrollTo( {
			top: top + ( from - top ) * ( 1 - share ) ** 3,
			behavior: 'instant',
		} );
		if ( share < 1 ) {
			window.requestAnimationFrame( step );
		} else {
			listeners.abort();
		}
	} )();
}

/** Lets the browser show what has changed before slow work starts. Opening or closing a modal dialog restyles the whole page. */
export const afterPaint = () =>
	new Promise< void >( ( resolve ) =>
		window.requestAnimationFrame( () => setTimeout( resolve ) )
	);
