/** A card's button opens the product's sizes on the card, and a tap on one adds it. */
import { dispatch } from '@wordpress/data';
import { createRoot } from '@wordpress/element';
import { messageOf } from '../../store/api/errors';
import { uiStore } from '../../store/ui';
import { navigate } from '../overlay/history';
import { Sizes } from './Sizes';
import { fetchStep } from './steps';
import './card-sizes.scss';

let closeOpen: ( () => void ) | undefined;

async function open( link: HTMLElement ) {
	const { href, dataset } = link as HTMLAnchorElement;
	const id = Number( dataset.product_id );
	// A picked swatch or a filter has put its value in the link.
	const choice = Object.fromEntries( new URL( href ).searchParams );

	const first = await fetchStep( id, choice ).catch( ( error ) => {
		dispatch( uiStore ).showNotice( {
			kind: 'error',
			text: messageOf( error ),
		} );
	} );
	if ( ! first ) {
		return;
	}
	if ( ! first.options.length ) {
		return navigate( href );
	}

	closeOpen?.();
	const holder = document.createElement( 'div' );
	holder.className = 'vitrin-sizes';
	link.after( holder );
	link.setAttribute( 'aria-expanded', 'true' );
	const root = createRoot( holder );

	const close = () => {
		if ( holder.contains( link.ownerDocument.activeElement ) ) {
			link.focus( { preventScroll: true } );
		}
		link.setAttribute( 'aria-expanded', 'false' );
		closeOpen = closeOpen === close ? undefined : closeOpen;
		root.unmount();
		holder.remove();
	};
	closeOpen = close;
	root.render(
		<Sizes
			id={ id }
			first={ first }
			link={ link as HTMLAnchorElement }
			onClose={ close }
		/>
	);
}

window.vitrin.define( 'card-sizes', { actions: { open } } );
