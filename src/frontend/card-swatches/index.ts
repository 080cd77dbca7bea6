/** A swatch on a card swaps its image, and makes its links open on that option. */

function pick( button: HTMLElement ) {
	// In each selector, the second part is for WooCommerce's classic loop.
	const card = button.closest( '.vitrin-card, .product' );
	const image = card?.querySelector< HTMLImageElement >(
		'.vitrin-card__image, .wp-post-image, .attachment-woocommerce_thumbnail'
	);
	const field = button.parentElement?.dataset.field ?? '';

	for ( const swatch of button.parentElement?.querySelectorAll( 'button' ) ??
		[] ) {
		swatch.setAttribute( 'aria-pressed', String( swatch === button ) );
	}
	card?.classList.add( 'vitrin-card--picked' );

	if ( image ) {
		image.dataset.own ??= image.src;
		// The loop's own picture is cropped, and this one is not.
		if ( ! image.matches( '.vitrin-card__image' ) ) {
			image.style.aspectRatio ||= `${ image.width } / ${ image.height }`;
			image.style.objectFit = 'cover';
		}
		image.removeAttribute( 'srcset' );
		image.src = button.dataset.src ?? image.dataset.own;
	}

	const links = [
		...( card?.querySelectorAll< HTMLAnchorElement >( 'a[href]' ) ?? [] ),
	];
	for ( const link of links.filter(
		( { pathname } ) => pathname === links[ 0 ]?.pathname
	) ) {
		const url = new URL( link.href );
		url.searchParams.set( field, button.getAttribute( 'value' ) ?? '' );
		link.href = url.href;
	}
}

window.vitrin.define( 'card-swatches', { actions: { pick } } );

export {};
