import { dispatch } from '@wordpress/data';
import { __ } from '@wordpress/i18n';
import { emit } from '../../shared/events';
import { animateIn, itemsOf } from '../../shared/list-items';
import { saveLists, snapshotOf } from '../../shared/list-snapshots';
import { afterPaint, scrollPageTo } from '../../shared/motion';
import { ApiError } from '../../store/api/errors';
import { findList } from '../../store/api/fetch-list';
import { uiStore } from '../../store/ui';
import { navigate, pushUrl } from '../overlay/history';
import { fetchPages } from '../pager/join-pages';
import { leftAddress } from '../pager/left-address';
import { stateOf } from './addresses';
import { paintRange } from './price-range';
import { renewControls, rescueFocus } from './renew';

const ARCHIVE = 'archive';
const TOOLBARS = '[data-vitrin=browse][data-address]';
const CLASSIC =
	'.vitrin-grid--archive :is(.woocommerce-result-count, .woocommerce-ordering, ul.products, .woocommerce-pagination, .woocommerce-no-products-found)';
const GAP_ABOVE = 15;
const SCROLL_TIME = 200;

let pending: { address: string; request: AbortController } | null = null;
let shownState = stateOf( window.location.href );

export const archiveList = () => findList( document, ARCHIVE );

/** What the next change builds on: the last one asked for, even while that is on its way. */
export const wantedAddress = () =>
	pending?.address ??
	( archiveList() ?? document.querySelector< HTMLElement >( TOOLBARS ) )
		?.dataset.address ??
	window.location.href;

export function scrollToToolbar( { onlyUp = false } = {} ): void {
	const top =
		(
			document.querySelector( '.vitrin-toolbar' ) ?? archiveList()
		)?.getBoundingClientRect().top ?? 0;
	// A sticky header or the admin bar claims its room through this property.
	const covered =
		parseFloat(
			window.getComputedStyle( document.documentElement ).scrollPaddingTop
		) || 0;

	if ( ! onlyUp || top < covered ) {
		scrollPageTo( window.scrollY + top - covered - GAP_ABOVE, SCROLL_TIME );
	}
}

function markBusy( list: HTMLElement, isBusy: boolean ) {
	list.ariaBusy = isBusy ? 'true' : null;
	document
		.querySelector( '.vitrin-filters__show' )
		?.classList.toggle( 'vitrin-filters__show--stale', isBusy );
}

function replace( list: HTMLElement, fresh: HTMLElement, asked: string ) {
	const focused = list.ownerDocument.activeElement;
	const items = itemsOf( fresh );

	renewControls( fresh.ownerDocument, asked );
	list.replaceWith( fresh );
	paintRange();
	window.vitrin.scan( fresh );
	animateIn( fresh.dataset.grown ? [] : items );

	if ( ! focused?.isConnected ) {
		rescueFocus( fresh );
	}
	dispatch( uiStore ).announce(
		document
			.querySelector( '.vitrin-toolbar__count, .vitrin-filters__show' )
			?.textContent?.trim() ?? ''
	);
	emit( 'vitrin:list-changed', { list: fresh, items, reason: 'filter' } );
}

/** The controls go back to what the list shows. */
function fail( address: string, error: unknown ) {
	document
		.querySelectorAll< HTMLFormElement >( 'form[data-vitrin-browse]' )
		.forEach( ( form ) => form.reset() );
	paintRange();

	dispatch( uiStore ).showNotice( {
		kind: 'error',
		text:
			error instanceof ApiError &&
			[ 'fetch_error', 'timeout' ].includes( error.code )
				? error.message
				: __( 'The products could not be loaded.', 'vitrin' ),
		link: { url: address, label: __( 'Try again', 'vitrin' ) },
	} );
}

/** Shows an address's list and counts, with one request. A newer call overtakes it. */
export async function showAddress(
	address: string,
	{ isNewStep = true } = {}
): Promise< void > {
	const list = archiveList();
	// The filters may be beside another plugin's list.
	if ( ! list ) {
		return navigate( address );
	}

	const request = new AbortController();
	if ( ! pending ) {
		saveLists( leftAddress() );
	}
	const had = isNewStep ? undefined : snapshotOf( list );
	pending?.request.abort();
	pending = { address, request };
	markBusy( list, true );
	await afterPaint();
	dispatch( uiStore ).dismissNotice();

	try {
		const fresh = await fetchPages( had?.pages ?? [ address ], ARCHIVE, {
			part: 'browse',
			signal: request.signal,
		} );
		request.signal.throwIfAborted();

		const reached = isNewStep
			? ( fresh.dataset.address ?? address )
			: address;
		const isElsewhere = isNewStep && stateOf( reached ) !== shownState;
		shownState = stateOf( reached );
		if ( isElsewhere ) {
			await pushUrl( reached );
			request.signal.throwIfAborted();
		}
		pending = null;
		markBusy( list, false );
		replace( list, fresh, address );

		if ( had ) {
			window.scrollTo( { top: had.top, behavior: 'instant' } );
		} else if ( isElsewhere ) {
			scrollToToolbar( { onlyUp: true } );
		}
	} catch ( error ) {
		if ( request.signal.aborted ) {
			return;
		}
		if ( ! isNewStep ) {
			// The address has changed already, and must not stand over another list.
			return window.location.reload();
		}
		pending = null;
		markBusy( list, false );
		fail( address, error );
	}
}

/** Back and Forward. The entries of overlays and anchors change no filter. */
export function followHistory(): void {
	if ( stateOf( window.location.href ) !== shownState ) {
		shownState = stateOf( window.location.href );
		showAddress( window.location.href, { isNewStep: false } );
	}
}

/**
 * A filter plugin has replaced the list, and perhaps the address. What it has put in is usually WooCommerce's classic
 * list. That gives way to ours for the same address, so that the cards, the count and the paging stay the shop's.
 */
export async function acceptForeignChange(): Promise< void > {
	const address = window.location.href;
	const list = archiveList();
	shownState = stateOf( address );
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
		classic &&
		( await fetchPages( [ address ], ARCHIVE, { part: 'browse' } ).catch(
			() => null
		) );
	if ( fresh && classic.isConnected ) {
		rest.forEach( ( part ) => part.remove() );
		replace( classic, fresh, address );
	}
}
