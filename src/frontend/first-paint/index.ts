/** Inlined in the head. A `vitrin-paint` element runs its job as the parser reaches it, which is before that part is painted. */
import { restoreList } from '../../shared/list-snapshots';
import { packMasonry } from '../../shared/masonry';
import { paintViewControls, restorePreferences } from '../../shared/shop-view';

const JOBS: Record< string, ( element: Element ) => void > = {
	list: restoreList,
	masonry: packMasonry,
	toolbar: paintViewControls,
	filters: paintViewControls,
};

restorePreferences();

window.customElements.define(
	'vitrin-paint',
	class extends HTMLElement {
		connectedCallback() {
			if ( this.previousElementSibling ) {
				JOBS[ this.dataset.job ?? '' ]?.( this.previousElementSibling );
			}
		}
	}
);
