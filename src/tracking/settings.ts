import { readConfig } from '../shared/config';
import type { TrackingConfig } from '../shared/config';
import { hasConsent } from './signals';

// The page has this script only while tracking is on.
export const settings = readConfig().tracking as TrackingConfig;

export const mayStore = () => hasConsent( settings.needsConsent );

/** Session storage, with consent. It may be blocked, full or hold rubbish. */
export function recall< Value >( key: string ): Value | null {
	try {
		return JSON.parse( window.sessionStorage.getItem( key ) ?? 'null' );
	} catch {
		return null;
	}
}

export function keep( key: string, value: unknown ): void {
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
