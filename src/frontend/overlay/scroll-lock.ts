const SCROLLBAR = '--vitrin-scrollbar';

let locks = 0;

/** Stops the page from scrolling, without moving it. Returns the release. */
export function lockScroll(): () => void {
	const root = document.documentElement;
	if ( locks++ === 0 ) {
		const before = root.clientWidth;
		const mayHaveScrollbar = window.innerWidth > before;
		root.classList.add( 'vitrin-locked' );
		// Measured, since a phone's window is also wider than a page that overflows.
		if ( mayHaveScrollbar ) {
			root.style.setProperty(
				SCROLLBAR,
				`${ root.clientWidth - before }px`
			);
		}
	}
	return () => {
		if ( --locks === 0 ) {
			root.classList.remove( 'vitrin-locked' );
			root.style.removeProperty( SCROLLBAR );
		}
	};
}
