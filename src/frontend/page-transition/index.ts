/** The page-load overlay. Its style sheet lifts it after three seconds, whatever happens here. */
import { closest, isPlainClick } from '../../shared/clicks';
import './page-transition.scss';

const veil = document.querySelector( '.vitrin-veil' );
const lift = () => veil?.classList.add( 'vitrin-veil--lifted' );

function leavesPage( link: HTMLAnchorElement ): boolean {
	const [ here, there ] = [ window.location.href, link.href ].map(
		( url ) => url.split( '#' )[ 0 ]
	);
	return (
		link.origin === window.location.origin &&
		! ( there === here && link.href.includes( '#' ) ) &&
		[ '', '_self' ].includes( link.target )
	);
}

// On `pagehide` too, so that the page is stored without it for Back.
for ( const name of [ 'pageshow', 'pagehide' ] ) {
	window.addEventListener( name, lift );
}
veil?.addEventListener(
	'animationend',
	( { target } ) => target === veil && lift()
);
if ( document.readyState === 'complete' ) {
	lift();
}

// On the window, which hears a click last, when other scripts have had their chance to take it.
window.addEventListener( 'click', ( event ) => {
	const link = closest< HTMLAnchorElement >(
		event,
		'a[href]:not([href=""], [download])'
	);
	if ( link && isPlainClick( event ) && leavesPage( link ) ) {
		veil?.classList.remove( 'vitrin-veil--lifted' );
	}
} );
