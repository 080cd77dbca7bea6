/** Shows the bar once the product's title has scrolled away. */
export function mountStickyBar( bar: HTMLElement ): void {
	const form = document.getElementById( bar.dataset.form ?? '' );
	const title = document.querySelector( 'main h1, .product_title' ) ?? form;
	if ( ! form || ! title ) {
		return;
	}
	// The margin counts all that lies below as in view, so a jump past the title is noticed too.
	new IntersectionObserver(
		( entries ) =>
			document.documentElement.classList.toggle(
				`vitrin-docked-${ bar.dataset.position }`,
				! entries.at( -1 )?.isIntersecting
			),
		{ rootMargin: '0px 0px 100000px' }
	).observe( title );
}
