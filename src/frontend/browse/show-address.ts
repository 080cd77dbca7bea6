import { dispatch } from '@wordpress/data';
import { __ } from '@wordpress/i18n';
import { emit } from '../../shared/events';
import { animateIn, itemsOf } from '../../shared/list-items';
import { afterPaint, scrollPageTo } from '../../shared/motion';
import { ApiError } from '../../store/api/errors';
import { fetchList, findList } from '../../store/api/fetch-list';
import { uiStore } from '../../store/ui';
import { navigate, pushUrl } from '../overlay/history';
import { stateOf } from './addresses';
import { paintRange } from './price-range';
import { renewControls, rescueFocus } from './renew';

const ARCHIVE = 'archive';
const GAP_ABOVE = 15;
const SCROLL_TIME = 200;

let pending: { address: string; request: AbortController } | null = null;
let shownState = stateOf( window.location.href );

export const archiveList = () => findList( document, ARCHIVE );

/** What the next change builds on: the last one asked for, even while that is on its way. */
export const wantedAddress = () =>
	pending?.address ??
	(
		archiveList() ??
		document.querySelector< HTMLElement >(
			'[data-vitrin=browse][data-address]'
		)
	)?.dataset.address ??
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
	animateIn( items );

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
	pending?.request.abort();
	pending = { address, request };
	markBusy( list, true );
	await afterPaint();
	dispatch( uiStore ).dismissNotice();

	try {
		const fresh = await fetchList( address, ARCHIVE, {
			part: 'browse',
			signal: request.signal,
		} );
		request.signal.throwIfAborted();
		pending = null;
		markBusy( list, false );
		replace( list, fresh, address );

		const reached = isNewStep
			? ( fresh.dataset.address ?? address )
			: address;
		if ( isNewStep && stateOf( reached ) !== shownState ) {
			pushUrl( reached );
			scrollToToolbar( { onlyUp: true } );
		}
		shownState = stateOf( reached );
	} catch ( error ) {
		if ( request.signal.aborted ) {
			return;
		}
		pending = null;
		markBusy( list, false );
		if ( isNewStep ) {
			fail( address, error );
		} else {
			// The address has changed already, and must not stand over another list.
			window.location.reload();
		}
	}
}

/** Back and Forward. The entries of overlays and anchors change no filter. */
export function followHistory(): void {
	if ( stateOf( window.location.href ) !== shownState ) {
		shownState = stateOf( window.location.href );
		showAddress( window.location.href, { isNewStep: false } );
	}
}

/** Another plugin has replaced the list, and perhaps the address. */
export function acceptForeignChange(): void {
	const list = archiveList();
	shownState = stateOf( window.location.href );
	scrollToToolbar();
	window.vitrin.scan( document );
	if ( list ) {
		emit( 'vitrin:list-changed', {
			list,
			items: itemsOf( list ),
			reason: 'filter',
		} );
	}
}
