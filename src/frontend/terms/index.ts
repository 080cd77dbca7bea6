/** A link to the terms opens them over the checkout, so that nothing typed is left behind. */
import { dispatch } from '@wordpress/data';
import { closest, isPlainClick } from '../../shared/clicks';
import { wakeMedia } from '../../shared/deferred-media';
import { uiStore } from '../../store/ui';
import { makeSidePanel } from '../overlay/side-panel';
import './terms.scss';

function mount( holder: HTMLElement ) {
	const slot = makeSidePanel( {
		id: 'terms',
		title: holder.dataset.title ?? '',
		className: 'vitrin-terms',
	} );
	slot.append( ...holder.childNodes );
	slot.tabIndex = 0;

	// Before WooCommerce's own listener, which would unfold them in place.
	document.addEventListener(
		'click',
		( event ) => {
			const link = closest< HTMLAnchorElement >( event, 'form a' );
			if (
				link &&
				link.href === holder.dataset.url &&
				isPlainClick( event )
			) {
				event.preventDefault();
				event.stopPropagation();
				link.focus();
				wakeMedia( slot );
				dispatch( uiStore ).openOverlay( 'terms' );
			}
		},
		true
	);
}

window.vitrin.define( 'terms', { mount } );
