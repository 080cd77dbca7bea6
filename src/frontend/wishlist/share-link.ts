/** A share link is the items' keys and nothing else, so it says nothing of whose they are. */
import { LIMIT, fromKey, keyOf } from '../../shared/saved-items';

const PARAMETER = 'wishlist-items';

export function shareLink( pageUrl: string, keys: string[] ): string {
	const joiner = pageUrl.includes( '?' ) ? '&' : '?';
	return `${ pageUrl }${ joiner }${ PARAMETER }=${ keys.map( encodeURIComponent ) }`;
}

/** Undefined unless this page was opened by a share link. */
export function sharedKeys(): string[] | undefined {
	const keys = new URLSearchParams( window.location.search )
		.get( PARAMETER )
		?.split( ',' )
		// A message may have put a full stop or a bracket after the link.
		.flatMap(
			( key ) => fromKey( key ) ?? fromKey( `${ parseInt( key ) }` ) ?? []
		)
		.map( keyOf );
	return keys && [ ...new Set( keys ) ].slice( 0, LIMIT );
}
