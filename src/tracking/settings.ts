import { readConfig } from '../shared/config';
import type { TrackingConfig } from '../shared/config';
import { hasConsent } from './consent';

// The page has this script only while tracking is on.
export const settings = readConfig().tracking as TrackingConfig;

export const mayStore = () => hasConsent( !! settings.needsConsent );

/** Session storage, with consent. It may be blocked, full or hold rubbish. */
export function recall< Value >( key: string ): Value | null {
	try {
		return JSON.parse( window.sessionStorage.getItem( key ) ?? 'null' );
	} catch {
		return null;
	}
}

/** What this page would have stored, for when consent comes. */
const kept = new Map< string, unknown >();

export function keep( key: string, value: unknown ): void {
	kept.set( key, value );
	try {
		if ( value && mayStore() ) {
			window.sessionStorage.setItem( key, JSON.stringify( value ) );
		} else {
			window.sessionStorage.removeItem( key );
		}
	} catch {
		// It is then known to this page only.
	}
}

/** Stores or removes all of it, as consent has been given or withdrawn. */
export function keepAgain(): void {
	kept.forEach( ( value, key ) => keep( key, value ) );
}

/** The stored object, or an empty one. It goes from storage if consent is withdrawn. */
export function recallObject< Value extends object >(
	key: string
): Partial< Value > {
	const stored = recall< Value >( key );
	const value = stored?.constructor === Object ? stored : {};
	kept.set( key, stored && value );
	return value;
}
