/** The cookie lists each popup that was seen as `key-expiry`, so that seeing one neither hides nor prolongs another. */
import { readCookie, writeCookie } from '../../shared/browser-storage';
import { siteName } from '../../shared/site-name';

const COOKIE = siteName( 'goya_popup' );
const DAY = 86400;
const MOST = 20;

const now = () => Math.floor( Date.now() / 1000 );

/** An expiry of 0 lasts as long as the cookie. */
function entries(): [ key: string, expiry: number ][] {
	return [ ...readCookie( COOKIE ).matchAll( /(\w+)-(\d+)/g ) ]
		.map( ( [ , key = '', expiry ] ): [ string, number ] => [
			key,
			Number( expiry ),
		] )
		.filter( ( [ , expiry ] ) => ! expiry || expiry > now() );
}

export const wasSeen = ( key: string ) =>
	entries().some( ( [ seen ] ) => seen === key );

export function markSeen( key: string, days: number ): void {
	const kept = [
		...entries().filter( ( [ seen ] ) => seen !== key ),
		[ key, days ? now() + days * DAY : 0 ],
	].slice( -MOST );
	writeCookie(
		COOKIE,
		kept.map( ( entry ) => entry.join( '-' ) ).join( '|' ),
		days
	);
}
