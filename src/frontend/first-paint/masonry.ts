/** Inlined in the head of a page with masonry, so that the list is packed before it is painted. */
import { packMasonry } from '../../shared/masonry';

window.customElements.define(
	'vitrin-masonry',
	class extends HTMLElement {
		connectedCallback() {
			if ( this.previousElementSibling ) {
				packMasonry( this.previousElementSibling );
			}
		}
	}
);
