import { dispatch } from '@wordpress/data';
import { ApiError, messageOf } from '../../store/api/errors';
import { fetchPart } from '../../store/api/fetch-list';
import { uiStore } from '../../store/ui';
import { replaceUrl } from '../overlay/history';

/** The parameters of `includes/storefront/Reviews/ReviewChoice.php`. */
const OURS = /^review-(stars|order|page|id|sent)$/;

const LIST = '[data-renews=list]';

let underWay: AbortController | undefined;

const part = ( selector: string, root: ParentNode = document ) =>
	root.querySelector< HTMLElement >( `.vitrin-reviews ${ selector }` );

/** The page's address with these reviews. The shopper may have put a variation in it since the page was made. */
function addressWith( params: URLSearchParams, hash: string ): string {
	const url = new URL( window.location.href );
	url.search = String(
		new URLSearchParams( [
			...[ ...url.searchParams ].filter(
				( [ name ] ) => ! OURS.test( name )
			),
			...[ ...params ].filter( ( [ name ] ) => OURS.test( name ) ),
		] )
	);
	url.hash = hash;
	return url.href;
}

/** Shows the reviews of an address. False if that failed, or a later click took over. */
async function show( address: URL, hash = 'reviews' ): Promise< boolean > {
	underWay?.abort();
	const { signal } = ( underWay = new AbortController() );
	part( LIST )?.setAttribute( 'aria-busy', 'true' );
	try {
		const page = await fetchPart( address.href, 'reviews', { signal } );
		if ( ! part( LIST, page ) ) {
			throw new ApiError( 'unknown_error' );
		}
		signal.throwIfAborted();
		for ( const selector of [ '[data-renews=histogram]', LIST ] ) {
			const renewed = part( selector, page );
			if ( renewed ) {
				part( selector )?.replaceWith( renewed );
				window.vitrin.scan( renewed );
			}
		}
		replaceUrl( addressWith( address.searchParams, hash ) );
		dispatch( uiStore ).dismissNotice();
		return true;
	} catch ( error ) {
		if ( ! signal.aborted ) {
			part( LIST )?.removeAttribute( 'aria-busy' );
			dispatch( uiStore ).showNotice( {
				kind: 'error',
				text: messageOf( error ),
			} );
		}
		return false;
	}
}

const addressOf = ( link: HTMLElement ) =>
	new URL( link.getAttribute( 'href' ) ?? '', window.location.href );

const announce = ( selector: string ) =>
	dispatch( uiStore ).announce( part( selector )?.textContent?.trim() ?? '' );

function goTo( target: HTMLElement | null ) {
	target?.scrollIntoView();
	target?.focus( { preventScroll: true } );
}

/** Filters or sorts. The focus stays on the link, which has been replaced. */
export async function choose( link: HTMLElement ): Promise< void > {
	if ( await show( addressOf( link ) ) ) {
		( part( `[data-key="${ link.dataset.key }"]` ) ?? part( LIST ) )?.focus(
			{ preventScroll: true }
		);
		announce( '.vitrin-reviews__count' );
	}
}

export async function turn( link: HTMLElement ): Promise< void > {
	if ( await show( addressOf( link ) ) ) {
		goTo( part( LIST ) );
		announce( '.vitrin-pager__progress' );
	}
}

/** Fetches the page that has the review of `#comment-<id>`. If the review is gone, that is the first. */
export async function find(): Promise< void > {
	const id = window.location.hash.replace( /\D/g, '' );
	const params = new URLSearchParams( { 'review-id': id } );

	await show( new URL( addressWith( params, '' ) ), `comment-${ id }` );
	goTo( part( `#comment-${ id }` ) ?? part( LIST ) );
}
