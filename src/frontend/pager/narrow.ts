/** The category buttons of a post list. Each choice is a step in the browser's history. */
import { dispatch } from '@wordpress/data';
import { __ } from '@wordpress/i18n';
import { emit } from '../../shared/events';
import { animateIn, itemsOf } from '../../shared/list-items';
import { saveLists, snapshotOf } from '../../shared/list-snapshots';
import { findList } from '../../store/api/fetch-list';
import { uiStore } from '../../store/ui';
import { pushUrl } from '../overlay/history';
import { fetchPages } from './join-pages';
import { leftAddress } from './left-address';

const BUTTONS = '.vitrin-post-filters';

/** The address that each list is waiting for. The last one asked for wins. */
const awaited = new Map< string, string >();

const parse = ( address = '' ) => new URL( address, window.location.href );
const categoryIn = ( address: string | undefined, key: string ) =>
	parse( address ).searchParams.get( `category-${ key }` );

/** A button's address is as old as the page, and other lists may have changed their parts of it since. */
function withOtherLists( address: string, key: string ): string {
	const url = parse( address );
	const now = parse().searchParams;
	for ( const name of [ ...url.searchParams.keys(), ...now.keys() ] ) {
		const owner = /^(?:category|page)-(\w+)$/.exec( name )?.[ 1 ];
		const value = now.get( name );
		if ( owner && owner !== key && value ) {
			url.searchParams.set( name, value );
		} else if ( owner && owner !== key ) {
			url.searchParams.delete( name );
		}
	}
	return url.pathname + url.search;
}

/** Undefined if another address has overtaken it, and null on a failure. */
async function fetchLatest( key: string, pages: string[] ) {
	awaited.set( key, pages.join() );
	findList( document, key )?.setAttribute( 'aria-busy', 'true' );

	const fresh = await fetchPages( pages, key ).catch( () => null );
	if ( awaited.get( key ) === pages.join() ) {
		awaited.delete( key );
		return fresh;
	}
}

function show( key: string, fresh: HTMLElement ) {
	const chosen = categoryIn( fresh.dataset.address, key );
	const items = itemsOf( fresh );

	findList( document, key )?.replaceWith( fresh );
	document
		.querySelectorAll< HTMLAnchorElement >(
			`${ BUTTONS }[data-list="${ key }"] a`
		)
		.forEach( ( button ) => {
			button.ariaCurrent = `${ categoryIn( button.href, key ) === chosen }`;
		} );
	window.vitrin.scan( fresh );
	animateIn( fresh.dataset.grown ? [] : items );
	emit( 'vitrin:list-changed', { list: fresh, items, reason: 'filter' } );
}

export async function narrow( link: HTMLElement ): Promise< void > {
	const key = link.closest< HTMLElement >( BUTTONS )?.dataset.list ?? '';
	const url = withOtherLists( link.getAttribute( 'href' ) ?? '', key );
	const fresh = await fetchLatest( key, [ url ] );

	if ( fresh ) {
		saveLists();
		if ( parse( url ).href !== parse().href ) {
			await pushUrl( url );
		}
		show( key, fresh );
	} else if ( fresh === null ) {
		findList( document, key )?.removeAttribute( 'aria-busy' );
		dispatch( uiStore ).showNotice( {
			kind: 'error',
			text: __( 'The content could not be loaded', 'vitrin' ),
			link: { url, label: __( 'Try again', 'vitrin' ) },
		} );
	}
}

/** Back and Forward. */
export function followCategories(): void {
	document
		.querySelectorAll< HTMLElement >( BUTTONS )
		.forEach( async ( { dataset: { list: key = '' } } ) => {
			const list = findList( document, key );
			if ( awaited.delete( key ) ) {
				list?.removeAttribute( 'aria-busy' );
			}
			if (
				! list ||
				categoryIn( list.dataset.address, key ) ===
					categoryIn( window.location.href, key )
			) {
				return;
			}

			saveLists( leftAddress() );
			const had = snapshotOf( list );
			const fresh = await fetchLatest(
				key,
				had?.pages ?? [ window.location.href ]
			);
			if ( fresh ) {
				show( key, fresh );
				window.scrollTo( { top: had?.top, behavior: 'instant' } );
			} else if ( fresh === null ) {
				// The address has changed already, and must not stand over another list.
				window.location.reload();
			}
		} );
}
