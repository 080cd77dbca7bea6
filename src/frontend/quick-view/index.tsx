import { dispatch, select } from '@wordpress/data';
import { createRoot } from '@wordpress/element';
import { __ } from '@wordpress/i18n';
import { readConfig } from '../../shared/config';
import { afterPaint } from '../../shared/motion';
import type { QuickView as Content } from '../../shared/product';
import { ApiError } from '../../store/api/errors';
import { productsStore } from '../../store/products';
import { uiStore } from '../../store/ui';
import { QUICK_VIEW, QuickView } from './QuickView';
import './quick-view.scss';

// A pointer that only passes over a card should cost no request.
const INTENT_DELAY = 80;

const root = createRoot(
	document.body.appendChild( document.createElement( 'div' ) )
);
const hasForm = ! readConfig().isCatalogue;
let latest = 0;

const fetchFor = ( link: HTMLElement ) =>
	dispatch( productsStore ).fetchQuickView(
		Number( link.dataset.product ),
		hasForm
	);
const isOpen = () => select( uiStore ).isOverlayOpen( QUICK_VIEW );

async function open( link: HTMLElement ) {
	const turn = ++latest;
	const address = link.getAttribute( 'href' ) ?? '';
	const show = ( content?: Content ) =>
		root.render(
			<QuickView turn={ turn } content={ content } address={ address } />
		);
	const ui = dispatch( uiStore );

	show();
	ui.dismissNotice();
	ui.openOverlay( QUICK_VIEW );
	try {
		const content = await fetchFor( link );
		if ( typeof content?.html !== 'string' ) {
			throw new ApiError( 'unknown_error' );
		}
		if ( turn === latest && isOpen() ) {
			show( content );
		}
	} catch ( error ) {
		if ( turn === latest && isOpen() ) {
			const isGone =
				error instanceof ApiError && error.code === 'vitrin_not_found';
			ui.closeOverlay( QUICK_VIEW );
			ui.showNotice( {
				kind: 'error',
				text: isGone
					? __( 'Content not found', 'vitrin' )
					: __( 'The content could not be loaded', 'vitrin' ),
				link: {
					url: address,
					label: __( 'Go to the product', 'vitrin' ),
				},
			} );
		}
	}
}

window.vitrin.define( 'quick-view', {
	intent( link ) {
		setTimeout( () => {
			if ( ! isOpen() && link.matches( ':hover, :focus' ) ) {
				// The click will ask again, and show what went wrong.
				fetchFor( link ).catch( () => {} );
				window.vitrin.load( 'gallery' ).catch( () => {} );
			}
		}, INTENT_DELAY );
	},
	// The overlay shows the wait, so the link need not stay pending.
	actions: { open: ( link ) => afterPaint().then( () => void open( link ) ) },
} );
