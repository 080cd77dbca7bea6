/** Opens a size guide that the page or the quick view has brought, hidden: see `GuideSheet.php`. */
import { dispatch } from '@wordpress/data';
import { createRoot } from '@wordpress/element';
import { linkedElement } from '../../shared/clicks';
import { restMedia, wakeMedia } from '../../shared/deferred-media';
import { listen } from '../../shared/events';
import { afterPaint } from '../../shared/motion';
import { uiStore } from '../../store/ui';
import { Overlay } from '../overlay/Overlay';
import './size-guide.scss';

const ID = 'size-guide';

const root = createRoot(
	document.body.appendChild( document.createElement( 'div' ) )
);

/** Each sheet's content, which is moved to the overlay and not copied, so that its blocks stay alive. */
const contents = new WeakMap< Element, Element >();
let shown: Element | undefined;

/** Fetches the styles of the guide's blocks, but for those that the page has. */
function wakeStyles( sheet: Element ) {
	const held = document.createElement( 'template' );
	held.innerHTML =
		sheet.querySelector( ':scope > noscript' )?.textContent ?? '';
	const isNew = ( { id }: Element ) =>
		! document.getElementById( id ) &&
		! document.getElementById( id.replace( /-css$/, '-inline-css' ) );

	// First, so that the theme's rules still come after them.
	document.head.prepend( ...[ ...held.content.children ].filter( isNew ) );
}

async function open( link: HTMLElement ) {
	const sheet = document.getElementById( link.dataset.sheet ?? '' );
	const content =
		sheet &&
		( contents.get( sheet ) ?? sheet.querySelector( '.vitrin-shared' ) );
	if ( ! sheet || ! content ) {
		return;
	}
	if ( ! contents.has( sheet ) ) {
		contents.set( sheet, content );
		wakeStyles( sheet );
	}
	shown = content;
	wakeMedia( content );
	root.render(
		<Overlay
			id={ ID }
			title={ sheet.querySelector( 'h2' )?.textContent ?? '' }
			placement="side"
		>
			<div
				className="vitrin-guide-panel"
				// The keyboard must be able to scroll a guide that has nothing else to focus.
				tabIndex={ 0 }
				ref={ ( panel ) => panel?.replaceChildren( content ) }
			/>
		</Overlay>
	);
	await afterPaint();
	dispatch( uiStore ).openOverlay( ID, {
		isStacked: !! link.closest( 'dialog' ),
	} );
}

listen(
	'vitrin:overlay-closed',
	( { id } ) => id === ID && shown && restMedia( shown )
);

/** The address has pointed at the sheet. It opens as from its link, which then gets the focus when it closes. */
function mount( sheet: HTMLElement ) {
	const back = sheet.querySelector< HTMLAnchorElement >( 'header a' );
	const link = back && linkedElement( back );
	if ( link ) {
		link.focus();
		open( link );
	}
}

window.vitrin.define( 'size-guide', { mount, actions: { open } } );
