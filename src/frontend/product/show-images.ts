/** Has the galleries beside a form show the pictures of its choice. */
import { dispatch } from '@wordpress/data';
import { emit } from '../../shared/events';
import type { ProductData, Variation } from '../../shared/product';
import { NONE, findVariation, imageOf } from '../../shared/variations';
import type { Choice } from '../../shared/variations';
import { ApiError } from '../../store/api/errors';
import { productsStore } from '../../store/products';

/** What `VariationGalleries.php` sends. A gallery goes by a variation's ID, and the product's own by 0. */
type Galleries = {
	shown: number;
	look: Record< string, string >;
	byImage: Record< number, number >;
	byVariation: Record< number, number >;
	byColor: Record< string, number >;
	colorField: string;
};

/** The galleries that take turns in one place on the page. */
type Place = {
	galleries: Galleries;
	current: HTMLElement;
	/** Each is kept once it has been fetched, so that going back to a colour is instant. */
	kept: Map< number, Promise< HTMLElement > >;
	/** Counts the choices, so that a slow reply does not undo a later one. */
	turn: number;
};

// How long the old pictures stay while the first of the new loads, rather than an empty frame.
const IMAGE_WAIT = 600;

const places = new WeakMap< Element, Place >();

function placeOf( gallery: HTMLElement ): Place | undefined {
	if ( ! places.has( gallery ) && gallery.dataset.galleries ) {
		const galleries: Galleries = JSON.parse( gallery.dataset.galleries );
		places.set( gallery, {
			galleries,
			current: gallery,
			kept: new Map( [
				[ galleries.shown, Promise.resolve( gallery ) ],
			] ),
			turn: 0,
		} );
	}
	return places.get( gallery );
}

/** Decides as `VariationGalleries::of_choice()` does for the page's first HTML. */
function galleryFor(
	{ byImage, byVariation, byColor, colorField }: Galleries,
	data: ProductData,
	choice: Choice,
	imageId: number
): number {
	if ( ! choice.includes( NONE ) ) {
		const id = findVariation( data, choice )?.id ?? 0;
		return byVariation[ id ] ?? byImage[ imageId ] ?? 0;
	}
	const at = data.attributes.findIndex(
		( { field } ) => field === colorField
	);
	const color = data.attributes[ at ]?.values[ choice[ at ] ?? NONE ];
	return byImage[ imageId ] ?? byColor[ color ?? '' ] ?? 0;
}

async function fetchGallery( place: Place, productId: number, id: number ) {
	const { html = '' } = await dispatch( productsStore ).fetchGallery(
		productId,
		id,
		place.galleries.look
	);
	const gallery = document
		.createRange()
		.createContextualFragment( html )
		.querySelector< HTMLElement >( '.vitrin-gallery' );
	if ( ! gallery ) {
		throw new ApiError( 'unknown_error' );
	}
	places.set( gallery, place );
	await Promise.race( [
		Promise.allSettled( [ gallery.querySelector( 'img' )?.decode() ] ),
		new Promise( ( resolve ) => setTimeout( resolve, IMAGE_WAIT ) ),
	] );
	return gallery;
}

/** Tells whether the gallery is now shown. It is not if the shopper has chosen again meanwhile. */
async function switchTo( place: Place, productId: number, id: number ) {
	const turn = ++place.turn;
	const coming = place.kept.get( id ) ?? fetchGallery( place, productId, id );
	place.kept.set( id, coming );
	place.current.setAttribute( 'aria-busy', 'true' );
	try {
		const gallery = await coming;
		if ( turn === place.turn && gallery !== place.current ) {
			place.current.removeAttribute( 'aria-busy' );
			place.current.replaceWith( gallery );
			place.current = gallery;
			window.vitrin.scan( gallery.parentNode ?? gallery );
		}
	} catch ( error ) {
		place.kept.delete( id );
		if ( turn === place.turn ) {
			throw error;
		}
	} finally {
		if ( turn === place.turn ) {
			place.current.removeAttribute( 'aria-busy' );
		}
	}
	return turn === place.turn;
}

/** Asks a gallery for an image. Its script may not have started, so the ID is also left in an attribute. */
function showImage(
	gallery: HTMLElement,
	imageId: number,
	image: Variation[ 'image' ]
) {
	const isNews =
		gallery.dataset.wanted !== String( imageId ) ||
		! gallery.querySelector( `[data-image="${ imageId }"]` );
	if ( isNews && ( imageId || Number( gallery.dataset.wanted ) ) ) {
		gallery.dataset.wanted = String( imageId );
		// The gallery's script loads only when needed. If that fails, the gallery keeps its current image.
		window.vitrin.load( 'gallery' ).then(
			() => emit( 'vitrin:image-wanted', { gallery, image } ),
			() => {}
		);
	}
}

/** Rejects if a variation's gallery cannot be fetched. */
export function showImages(
	root: HTMLElement,
	data: ProductData,
	choice: Choice,
	variation: Variation | null
): Promise< unknown > {
	const imageId = variation?.vitrin.imageId ?? imageOf( data, choice );
	const beside = [
		...document.querySelectorAll< HTMLElement >(
			`.vitrin-gallery[data-product="${ data.productId }"]`
		),
	].filter(
		( gallery ) => gallery.closest( 'dialog' ) === root.closest( 'dialog' )
	);

	return Promise.all(
		beside.map( async ( gallery ) => {
			const place = placeOf( gallery );
			const id = place
				? galleryFor( place.galleries, data, choice, imageId )
				: 0;
			if ( ! place || ( await switchTo( place, data.productId, id ) ) ) {
				// A variation's gallery starts with its image.
				showImage(
					place?.current ?? gallery,
					id ? 0 : imageId,
					variation?.image
				);
			}
		} )
	);
}
