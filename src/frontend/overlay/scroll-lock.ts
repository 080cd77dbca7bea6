let locks = 0;

/** Stops the page from scrolling, without moving it. Returns the release. */
export function lockScroll(): () => void {
	const root = document.documentElement;
	if ( locks++ === 0 ) {
		root.classList.toggle(
			'vitrin-had-scrollbar',
			window.innerWidth > root.clientWidth
		);
		root.classList.add( 'vitrin-locked' );
	}
	return () => {
		if ( --locks === 0 ) {
			root.classList.remove( 'vitrin-locked', 'vitrin-had-scrollbar' );
		}
	};
}
