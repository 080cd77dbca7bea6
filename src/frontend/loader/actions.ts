/** Carries out clicks on `data-vitrin-action`, whether or not the feature has arrived. */
import { closest, isPlainClick, linkedElement } from '../../shared/clicks';
import { showFailure } from '../../shared/features';
import type { Feature } from '../../shared/features';

export const ACTION = '[data-vitrin-action]';
export const FIRST_ANSWERS = 'first-answers';
const PATIENCE = 20000;

const partsOf = ( control: HTMLElement ) =>
	( control.dataset.vitrinAction ?? '' ).split( ':' );

export function handleActions( features: Map< string, Feature > ): void {
	const { load, wake } = window.vitrin;
	const firstAnswer = ( control: HTMLElement ) =>
		features.get( FIRST_ANSWERS )?.answers?.[
			control.dataset.vitrinAction ?? ''
		];

	for ( const intent of [ 'pointerover', 'focusin' ] ) {
		document.addEventListener( intent, ( event ) => {
			const control = closest( event, ACTION );
			// A first answer may send a request, which should not queue behind React's files.
			if ( control && ! firstAnswer( control ) ) {
				load( partsOf( control )[ 0 ] ?? '' ).then(
					( feature ) => feature.intent?.( control ),
					() => {}
				);
			}
		} );
	}

	/** Undefined if it fails, or takes too long. */
	const arrival = ( name: string ) =>
		new Promise< Feature | void >( ( resolve ) => {
			load( name ).then( resolve, () => resolve() );
			setTimeout( resolve, PATIENCE );
		} );

	/** Tells whether a script has dealt with the click. */
	async function act( control: HTMLElement ) {
		const [ name = '', action = '' ] = partsOf( control );
		const coming = features.has( FIRST_ANSWERS ) ? null : arrival( name );
		if ( coming ) {
			await Promise.race( [ arrival( FIRST_ANSWERS ), coming ] );
		}
		const answer =
			! features.has( name ) && firstAnswer( control )?.( control );
		wake();
		if ( await answer ) {
			return true;
		}
		const feature = await ( coming ?? arrival( name ) );
		await feature?.actions?.[ action ]?.( control );
		return !! feature;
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
		control.setAttribute( 'aria-busy', 'true' );
		// Safari does not focus what is clicked, and an overlay returns focus to where it was.
		control.focus( { preventScroll: true } );

		const isDone = await act( control ).finally( () =>
			control.removeAttribute( 'aria-busy' )
		);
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
