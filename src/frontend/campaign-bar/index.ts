import { readCookie, writeCookie } from '../../shared/browser-storage';
import { showUntilOver } from '../schedule/phases';
import { Rotation } from './rotation';

const DISMISSAL_DAYS = 1;
const FOCUSABLE =
	'a[href], button, input, select, textarea, summary, [tabindex="0"]';

const rotations = new WeakMap< Element, Rotation >();

/** A click may come before the bar is mounted. */
function rotationOf( inside: HTMLElement ): Rotation | undefined {
	const bar = inside.closest< HTMLElement >( '.vitrin-campaign' );
	if ( bar?.dataset.interval && ! rotations.has( bar ) ) {
		rotations.set(
			bar,
			new Rotation( bar, Number( bar.dataset.interval ) )
		);
	}
	return bar ? rotations.get( bar ) : undefined;
}

function close( button: HTMLElement ) {
	const bar = button.closest< HTMLElement >( '.vitrin-campaign' );
	if ( ! bar ) {
		return;
	}
	writeCookie( bar.dataset.cookie ?? '', '1', DISMISSAL_DAYS );
	const controls = [
		...document.querySelectorAll< HTMLElement >( FOCUSABLE ),
	];
	const following = controls.slice( controls.indexOf( button ) + 1 );
	bar.remove();
	// Focus would otherwise be lost with the button.
	following.some( ( control ) => {
		control.focus( { preventScroll: true } );
		return control.matches( ':focus' );
	} );
}

function mount( bar: HTMLElement ) {
	const isDismissed = () =>
		!! bar.dataset.cookie && !! readCookie( bar.dataset.cookie );
	showUntilOver( bar, isDismissed );
	// Back may restore this page after the bar was closed on the next.
	window.addEventListener( 'pageshow', () => isDismissed() && bar.remove() );
	rotationOf( bar );
}

window.vitrin.define( 'campaign-bar', {
	mount,
	actions: {
		close,
		pause: ( button ) => rotationOf( button )?.toggle(),
		next: ( button ) => rotationOf( button )?.step(),
	},
} );
