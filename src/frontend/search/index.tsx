import { dispatch, register } from '@wordpress/data';
import { flushSync } from '@wordpress/element';
import { __ } from '@wordpress/i18n';
import { searchStore } from '../../store/search';
import { uiStore } from '../../store/ui';
import { makeSidePanel } from '../overlay/side-panel';
import { renderIsland } from '../runtime/render-island';
import { leaveFor, resultsUrl } from './form';
import { Suggestions } from './Suggestions';
import './search.scss';

register( searchStore );

/** Each icon's overlay. A page may have one for phones and one for desktops. */
const panels = new Map< Element, string >();

function enhance( block: HTMLElement, isPinned = false ) {
	const form = block.querySelector( 'form' );
	const input = form?.querySelector< HTMLInputElement >( '[name=s]' );
	if ( ! form || ! input ) {
		return null;
	}

	form.addEventListener( 'submit', ( event ) => {
		event.preventDefault();
		leaveFor( resultsUrl( form, input.value.trim() ), input.value.trim() );
	} );
	if ( 'suggests' in block.dataset ) {
		renderIsland(
			<Suggestions { ...{ form, input, isPinned } } />,
			form.appendChild( document.createElement( 'div' ) )
		);
	}
	return { form, input };
}

function makePanel( block: HTMLElement ): string {
	const id = panels.size ? `search-${ panels.size + 1 }` : 'search';
	const { form, input } = enhance( block, true ) ?? {};

	input?.setAttribute( 'autofocus', '' );
	// A search field would spend the key on clearing itself.
	input?.addEventListener( 'keydown', ( event ) => {
		if ( event.key === 'Escape' && ! event.isComposing ) {
			event.preventDefault();
			dispatch( uiStore ).closeOverlay( id );
		}
	} );

	makeSidePanel( {
		id,
		title: __( 'Search', 'vitrin' ),
		className: 'vitrin-search-panel',
	} ).append( form ?? '' );
	panels.set( block, id );
	return id;
}

window.vitrin.define( 'search', {
	mount: enhance,
	actions: {
		open( icon ) {
			const block = icon.parentElement ?? icon;
			// The field may have had the focus, and the panel must return it to the icon.
			icon.focus( { preventScroll: true } );
			// At once, so that no key is pressed between the two.
			flushSync( () =>
				dispatch( uiStore ).openOverlay(
					panels.get( block ) ?? makePanel( block )
				)
			);
		},
	},
} );
