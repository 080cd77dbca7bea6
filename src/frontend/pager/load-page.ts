import { __ } from '@wordpress/i18n';
import { emit } from '../../shared/events';
import { animateIn, itemsOf } from '../../shared/list-items';
import { fetchList } from '../../store/api/fetch-list';
import { announce } from '../runtime/later';
import { replaceUrl } from '../overlay/history';
import { CONTROLS, joinPage } from './join-pages';
import type { Direction } from './join-pages';

const loading = new WeakSet< Element >();

/** A list that filters are replacing takes no more pages. */
const isCurrent = ( list: Element ) =>
	list.isConnected && ! list.hasAttribute( 'aria-busy' );

/** Another list on the page may have put its own page in the address meanwhile. */
function showInAddress( key: string, page: string ) {
	const reached = new URL( page, window.location.href );
	const number = reached.searchParams.get( `page-${ key }` );
	const url = number ? new URL( window.location.href ) : reached;
	if ( number ) {
		url.searchParams.set( `page-${ key }`, number );
	}
	replaceUrl( url.href );
}

function add( list: HTMLElement, page: HTMLElement, direction: Direction ) {
	const hadFocus = list
		.querySelector( CONTROLS[ direction ] )
		?.matches( ':focus-within' );
	const items = joinPage( list, page, direction );

	window.vitrin.scan( list );
	animateIn( items );

	if ( hadFocus ) {
		( items[ 0 ] ?? itemsOf( list ).at( -1 ) )
			?.querySelector< HTMLElement >( 'a[href]:not([tabindex]), button' )
			?.focus( { preventScroll: true } );
	}
	if ( direction === 'next' && 'updatesUrl' in list.dataset ) {
		showInAddress( list.dataset.vitrinList ?? '', page.dataset.page ?? '' );
	}
	announce(
		list.querySelector( '.vitrin-pager__progress' )?.textContent?.trim() ??
			''
	);
	emit( 'vitrin:list-changed', { list, items, reason: 'page' } );
}

/** Loads the page that a link of the pager leads to. On a failure the link offers to try again. */
export async function loadPage(
	link: HTMLElement,
	direction: Direction
): Promise< void > {
	const list = link.closest< HTMLElement >( '[data-vitrin-list]' );
	if ( ! list || loading.has( list ) || ! isCurrent( list ) ) {
		return;
	}

	loading.add( list );
	link.setAttribute( 'aria-busy', 'true' );
	try {
		const page = await fetchList(
			link.getAttribute( 'href' ) ?? '',
			list.dataset.vitrinList ?? ''
		);
		if ( isCurrent( list ) ) {
			add( list, page, direction );
		}
	} catch {
		link.textContent = __( 'That did not load. Try again', 'vitrin' );
		announce( link.textContent );
	} finally {
		link.removeAttribute( 'aria-busy' );
		loading.delete( list );
	}
}
