/** Carries out clicks on `data-vitrin-action`, whether or not the feature has arrived. */
import { closest, isPlainClick, linkedElement } from '../../shared/clicks';
import type { Feature, Loader } from '../../shared/features';

const ACTION = '[data-vitrin-action]';
const PATIENCE = 20000;

const partsOf = ( control: HTMLElement ) =>
	( control.dataset.vitrinAction ?? '' ).split( ':' );

export function handleActions( load: Loader[ 'load' ] ): void {
	for ( const intent of [ 'pointerover', 'focusin' ] ) {
		document.addEventListener( intent, ( event ) => {
			const control = closest( event, ACTION );
			if ( control ) {
				load( partsOf( control )[ 0 ] ?? '' ).then(
					( feature ) => feature.intent?.( control ),
					() => {}
				);
			}
		} );
	}

	document.addEventListener( 'click', async ( event ) => {
		const control = closest( event, ACTION );
		if ( ! control || ! isPlainClick( event ) ) {
			return;
		}
		event.preventDefault();
		if ( control.hasAttribute( 'aria-busy' ) ) {
			return;
		}
		const [ name = '', action = '' ] = partsOf( control );
		control.setAttribute( 'aria-busy', 'true' );
		// Safari does not focus what is clicked, and an overlay returns focus to where it was.
		control.focus( { preventScroll: true } );

		const feature = await new Promise< Feature | void >( ( resolve ) => {
			load( name ).then( resolve, () => resolve() );
			setTimeout( resolve, PATIENCE );
		} );
		try {
			await feature?.actions?.[ action ]?.( control );
		} finally {
			control.removeAttribute( 'aria-busy' );
		}
		// Without its scripts, a link or submit button still works. Any other button can only be tried again.
		if ( ! feature && control.matches( '[type=button]' ) ) {
			document.getElementById( 'vitrin-failed' )?.showPopover();
		} else if ( ! feature ) {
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
