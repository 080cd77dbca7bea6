import { dispatch } from '@wordpress/data';
import { __ } from '@wordpress/i18n';
import { emit } from '../../shared/events';
import { animateIn, itemsOf } from '../../shared/list-items';
import { fetchList, findList } from '../../store/api/fetch-list';
import { uiStore } from '../../store/ui';
import { replaceUrl } from '../overlay/history';

const latest = new Map< string, HTMLElement >();

/** A category button replaces its list with the first page of that category. The last one pressed wins. */
export async function narrow( link: HTMLElement ): Promise< void > {
	const key = link.parentElement?.dataset.list ?? '';
	const url = link.getAttribute( 'href' ) ?? '';
	latest.set( key, link );
	findList( document, key )?.setAttribute( 'aria-busy', 'true' );

	const fresh = await fetchList( url, key ).catch( () => null );
	if ( latest.get( key ) !== link ) {
		return;
	}

	const list = findList( document, key );
	if ( ! fresh ) {
		list?.removeAttribute( 'aria-busy' );
		dispatch( uiStore ).showNotice( {
			kind: 'error',
			text: __( 'The content could not be loaded', 'vitrin' ),
			link: { url, label: __( 'Try again', 'vitrin' ) },
		} );
		return;
	}

	list?.replaceWith( fresh );
	for ( const button of link.parentElement?.children ?? [] ) {
		button.setAttribute( 'aria-current', `${ button === link }` );
	}
	window.vitrin.scan( fresh );
	animateIn( itemsOf( fresh ) );
	replaceUrl( fresh.dataset.address ?? url );
	emit( 'vitrin:list-changed', {
		list: fresh,
		items: itemsOf( fresh ),
		reason: 'filter',
	} );
}
