import { linkedElement } from '../../shared/clicks';
import { ACTION } from '../../shared/features';

/** A link that opens a dialog is a button, now that there is JavaScript to open it. */
export function promoteLinks( root: ParentNode ): void {
	root.querySelectorAll< HTMLElement >( 'a[href^="#"]' ).forEach(
		( link ) => {
			const action = linkedElement( link )?.dataset.vitrinLinked;
			if ( action ) {
				link.dataset.vitrinAction = action;
				link.setAttribute( 'aria-haspopup', 'dialog' );
			}
		}
	);
	root.querySelectorAll( `a${ ACTION }[aria-haspopup]` ).forEach( ( link ) =>
		link.setAttribute( 'role', 'button' )
	);
}
