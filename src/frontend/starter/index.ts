/**
 * Runs the page from `load` on, without React: it fetches the other features when there is a reason, and shows what the
 * browser has stored.
 */
import { readConfig } from '../../shared/config';
import type { Starter } from '../../shared/features';
import { noteViews } from '../../shared/product-views';
import { showFreshDates } from '../delivery-estimate/printed-dates';
import { act, followIntent } from './actions';
import { fetchFeature } from './fetch-feature';
import { followGuestList } from './guest-hearts';
import { scan } from './mounts';
import { wakeForReasons } from './reasons';

const starter: Starter = {
	fetch: ( name ) => fetchFeature( readConfig(), name ),
	scan,
	act,
};
window.vitrin.define( 'starter', starter );

scan( document );
// A list may have got its first item in another tab, or before Back.
window.addEventListener( 'storage', () => scan( document ) );
window.addEventListener( 'pageshow', () => scan( document ) );

followIntent();
noteViews();
followGuestList();
showFreshDates();
wakeForReasons();

// Screen readers should hear the same of a search field before its suggestions' script has come as after.
document
	.querySelectorAll( '[data-vitrin=search][data-suggests] [name=s]' )
	.forEach( ( field ) =>
		Object.assign( field, { role: 'combobox', ariaExpanded: 'false' } )
	);

// A toolbar on a page without filters has nothing to open.
if ( ! document.querySelector( '.vitrin-filters' ) ) {
	document.querySelector( '.vitrin-filter-button' )?.remove();
}
