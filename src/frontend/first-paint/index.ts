/** Inlined in the head. A `vitrin-paint` element restores what precedes it as the parser reaches it, which is before that is painted. */
import { restoreList } from '../../shared/list-snapshots';
import { paintViewControls, restorePreferences } from '../../shared/shop-view';

restorePreferences();

window.customElements.define(
	'vitrin-paint',
	class extends HTMLElement {
		connectedCallback() {
			paintViewControls();
			if ( this.previousElementSibling ) {
				restoreList( this.previousElementSibling );
			}
		}
	}
);
