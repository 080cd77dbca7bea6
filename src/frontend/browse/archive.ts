/** The shop's list, and the toolbar and filters that follow it. */
import { __ } from '@wordpress/i18n';
import { emit } from '../../shared/events';
import { itemsOf } from '../../shared/list-items';
import { scrollPageTo } from '../../shared/motion';
import { findList } from '../../store/api/fetch-list';
import { announce } from '../runtime/later';
import { ListSwitcher } from '../pager/list-switcher';
import { stateOf } from './addresses';
import { windowParams } from './option-windows';
import { paintRange } from './range-slider';
import { renewControls, rescueFocus } from './renew';

const ARCHIVE = 'archive';
const TOOLBARS = '[data-vitrin=browse][data-address]';
const CLASSIC =
	'.vitrin-grid--archive :is(.woocommerce-result-count, .woocommerce-ordering, ul.products, .woocommerce-pagination, .woocommerce-no-products-found)';
const GAP_ABOVE = 15;
const SCROLL_TIME = 200;

const archiveList = () => findList( document, ARCHIVE );

export const archive = new ListSwitcher(
	{
		key: ARCHIVE,
		failure: __( 'The products could not be loaded.', 'vitrin' ),
		stateOf,
		params: () => ( { 'vitrin-part': 'browse', ...windowParams() } ),
		renew( fresh, asked ) {
			renewControls( fresh.ownerDocument, asked );
			paintRange();
		},
		onBusy: ( isBusy ) =>
			document
				.querySelector( '.vitrin-filters__show' )
				?.classList.toggle( 'vitrin-filters__show--stale', isBusy ),
		onShown( fresh, hasLostFocus ) {
			if ( hasLostFocus ) {
				rescueFocus( fresh );
			}
			announce(
				document
					.querySelector(
						'.vitrin-toolbar__count, .vitrin-filters__show'
					)
					?.textContent?.trim() ?? ''
			);
		},
		onStep: () => scrollToToolbar( { onlyUp: true } ),
		// The controls go back to what the list shows.
		onFailure() {
			document
				.querySelectorAll< HTMLFormElement >(
					'form[data-vitrin-browse]'
				)
				.forEach( ( form ) => form.reset() );
			paintRange();
		},
	},
	window.location.href
);

/** What the next change builds on: the last one asked for, even while that is on its way. */
export const wantedAddress = () =>
	archive.awaited ??
	( archiveList() ?? document.querySelector< HTMLElement >( TOOLBARS ) )
		?.dataset.address ??
	window.location.href;

function scrollToToolbar( { onlyUp = false } = {} ): void {
	const top =
		(
			document.querySelector( '.vitrin-toolbar' ) ?? archiveList()
		)?.getBoundingClientRect().top ?? 0;
	// A sticky header or the admin bar states its height through this property.
	const covered =
		parseFloat(
			window.getComputedStyle( document.documentElement ).scrollPaddingTop
		) || 0;

	if ( ! onlyUp || top < covered ) {
		scrollPageTo( window.scrollY + top - covered - GAP_ABOVE, SCROLL_TIME );
	}
}

/**
 * Called when a filter plugin has replaced the list, and perhaps the address. It has usually inserted
 * WooCommerce's classic list. We load ours for the same address, so that the cards, count and paging stay
 * Vitrin's.
 */
export async function acceptForeignChange(): Promise< void > {
	const address = window.location.href;
	const list = archiveList();
	archive.accept( address );
	scrollToToolbar();
	window.vitrin.scan( document );
	if ( list ) {
		const items = itemsOf( list );
		return emit( 'vitrin:list-changed', { list, items, reason: 'filter' } );
	}

	// Until then, and if that fails, the toolbar builds on the plugin's address.
	document
		.querySelectorAll< HTMLElement >( TOOLBARS )
		.forEach( ( { dataset } ) => ( dataset.address = address ) );
	const [ classic, ...rest ] =
		document.querySelectorAll< HTMLElement >( CLASSIC );
	const fresh =
		classic && ( await archive.fetch( [ address ] ).catch( () => null ) );
	if ( fresh && classic.isConnected ) {
		rest.forEach( ( part ) => part.remove() );
		archive.replace( classic, fresh, address );
	}
}
