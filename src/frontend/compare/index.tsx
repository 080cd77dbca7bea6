import { dispatch, register, subscribe } from '@wordpress/data';
import { followList } from '../../shared/stored-lists';
import { compareStore } from '../../store/compare';
import { renderIsland } from '../runtime/render-island';
import { paintAll, paintButton, toggle } from './buttons';
import { Shortcut } from './Shortcut';
import { add, copyLink, remove, startTable } from './table';
import './compare.scss';

register( compareStore );
subscribe( paintAll, compareStore );
followList( 'compare', dispatch( compareStore ).refresh );

window.vitrin.define( 'compare', {
	mount( element ) {
		if ( element.matches( 'button' ) ) {
			paintButton( element );
		} else if ( element.dataset.block ) {
			startTable( element );
		} else if ( ! document.querySelector( '[data-is-page][data-block]' ) ) {
			renderIsland( <Shortcut /> );
		}
	},
	actions: { toggle, add, remove, copy: copyLink },
} );
