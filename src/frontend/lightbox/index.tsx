import { dispatch } from '@wordpress/data';
import { createRoot, flushSync } from '@wordpress/element';
import { uiStore } from '../../store/ui';
import { LIGHTBOX, Lightbox } from './Lightbox';
import type { Media } from './Lightbox';
import 'photoswipe/style.css';
import './lightbox.scss';

const root = createRoot(
	document.body.appendChild( document.createElement( 'div' ) )
);

function open( media: Media ) {
	flushSync( () => root.render( <Lightbox media={ media } /> ) );
	dispatch( uiStore ).openOverlay( LIGHTBOX, { isStacked: true } );
}

window.vitrin.define( 'lightbox', {
	actions: {
		image( link ) {
			const links = [
				...( link.closest( 'ul' )?.querySelectorAll( 'a' ) ?? [] ),
			];
			open( {
				index: links.findIndex( ( each ) => each === link ),
				images: links.map( ( each ) => {
					const image = each.querySelector( 'img' );
					return {
						src: each.href,
						width: Number( each.dataset.width ),
						height: Number( each.dataset.height ),
						alt: image?.alt,
						srcset: image?.srcset,
					};
				} ),
			} );
		},
		video: ( link ) => open( { player: link.dataset.player ?? '' } ),
	},
} );
