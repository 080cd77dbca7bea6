import { listen } from '../../shared/events';
import { enhanceGallery } from './enhance-gallery';
import type { Gallery } from './enhance-gallery';

const galleries = new WeakMap< Element, Promise< Gallery > >();

function galleryOf( element: HTMLElement ): Promise< Gallery > | undefined {
	const root = element.closest< HTMLElement >( '.vitrin-gallery' );
	if ( root && ! galleries.has( root ) ) {
		galleries.set( root, enhanceGallery( root ) );
	}
	return root ? galleries.get( root ) : undefined;
}

listen( 'vitrin:image-wanted', async ( { gallery, image } ) =>
	( await galleryOf( gallery ) )?.showWanted( image )
);

window.vitrin.define( 'gallery', {
	mount: galleryOf,
	actions: {
		previous: async ( button ) => ( await galleryOf( button ) )?.step( -1 ),
		next: async ( button ) => ( await galleryOf( button ) )?.step( 1 ),
		show: async ( button ) =>
			( await galleryOf( button ) )?.show(
				Number( button.getAttribute( 'value' ) )
			),
	},
} );
