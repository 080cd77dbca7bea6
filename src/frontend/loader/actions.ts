/** Holds clicks on `data-vitrin-action` as pending, until the starter has had them carried out. */
import { closest, isPlainClick } from '../../shared/clicks';
import { ACTION, arrival, showFailure } from '../../shared/features';
import type { Starter } from '../../shared/features';

export function handleActions(): void {
	document.addEventListener( 'click', async ( event ) => {
		const control = closest( event, ACTION );
		if ( ! control || ! isPlainClick( event ) ) {
			return;
		}
		event.preventDefault();
		if ( control.hasAttribute( 'aria-busy' ) ) {
			return;
		}
		control.setAttribute( 'aria-busy', 'true' );
		// The search's field takes what is typed while its panel loads. iOS also shows its keyboard only during a tap.
		const field = control.parentElement?.querySelector< HTMLElement >(
			'[aria-busy]+form [name=s]'
		);
		// Safari does not focus what is clicked, and an overlay returns focus to where it was.
		( field ?? control ).focus( { preventScroll: true } );

		const isDone = await arrival( 'starter' )
			.then( ( starter ) =>
				( starter as Starter | undefined )?.act( control )
			)
			.finally( () => control.removeAttribute( 'aria-busy' ) );
		// Without its scripts, a link or submit button still works. Any other button can only be tried again.
		if ( ! isDone && control.matches( '[type=button]' ) ) {
			showFailure();
		} else if ( ! isDone ) {
			delete control.dataset.vitrinAction;
			control.click();
		}
	} );

	document.addEventListener( 'keydown', ( event ) => {
		const link = closest( event, `a${ ACTION }[role=button]` );
		if ( link && event.key === ' ' ) {
			event.preventDefault();
			link.click();
		}
	} );
}
