/**
 * What the page does before React and the stores are there: it answers the commonest first taps itself, and wakes the
 * page when something that is stored needs more.
 */
import { stepBy } from '../quantity/plain-input';
import { addFirst } from './first-add';
import { followGuestList, toggleForGuest } from './guest-hearts';
import { wakeForReasons } from './reasons';

const step = ( direction: 1 | -1 ) => ( button: HTMLElement ) => {
	stepBy( button, direction );
	return true;
};

followGuestList();
wakeForReasons();

// A toolbar on a page without filters has nothing to open.
if ( ! document.querySelector( '.vitrin-filters' ) ) {
	document.querySelector( '.vitrin-filter-button' )?.remove();
}

window.vitrin.define( 'first-answers', {
	answers: {
		'cart:add': addFirst,
		'product:less': step( -1 ),
		'product:more': step( 1 ),
		'wishlist:toggle': toggleForGuest,
	},
} );
