/** Shows the chosen variation's picture in WooCommerce's classic gallery, as its own form would. */
import { listen } from '../../shared/events';
import { jQueryOn } from '../../shared/jquery';
import type { ProductData, Variation } from '../../shared/product';

const originals = new WeakMap< Element, Map< string, string | null > >();

/** Sets an element's attributes. Without values, it restores the original ones. */
function paint( element: Element | null, values?: Record< string, unknown > ) {
	if ( ! element ) {
		return;
	}
	const own = originals.get( element ) ?? new Map();
	originals.set( element, own );
	for ( const name of Object.keys( values ?? {} ) ) {
		own.set( name, own.get( name ) ?? element.getAttribute( name ) );
	}
	for ( const [ name, value ] of values ? Object.entries( values ) : own ) {
		element.setAttribute( name, String( value || '' ) );
	}
}

function show( gallery: Element, image: Variation[ 'image' ] ) {
	const slide = gallery.querySelector(
		'.woocommerce-product-gallery__image'
	);
	paint(
		slide?.querySelector( 'img' ) ?? null,
		image && {
			src: image.src,
			srcset: image.srcset,
			'data-src': image.full_src,
			'data-large_image': image.full_src,
			'data-large_image_width': image.full_src_w,
			'data-large_image_height': image.full_src_h,
		}
	);
	paint(
		slide?.querySelector( 'a' ) ?? null,
		image && { href: image.full_src }
	);
	paint(
		gallery.querySelector( '.flex-control-nav img' ),
		image && { src: image.gallery_thumbnail_src, srcset: '' }
	);
	jQueryOn( gallery )?.trigger( 'woocommerce_gallery_reset_slide_position' );
	jQueryOn( gallery )?.trigger( 'woocommerce_gallery_init_zoom' );
}

function mount( holder: HTMLElement ) {
	const gallery = holder
		.closest( '.product' )
		?.querySelector( '.woocommerce-product-gallery' );
	if ( ! gallery ) {
		return;
	}
	const follow = ( variation: Variation | null ) =>
		show( gallery, variation?.image_id ? variation.image : undefined );
	const { variation }: ProductData = JSON.parse(
		holder.querySelector( 'script' )?.text ?? '{}'
	);

	if ( variation ) {
		follow( variation );
	}
	listen( 'vitrin:variation-changed', ( change ) => {
		if ( holder.contains( change.form ) ) {
			follow( change.variation );
		}
	} );
}

window.vitrin.define( 'classic-gallery', { mount } );
