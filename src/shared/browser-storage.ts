/** Cookies and local storage. Either may be blocked, full or hold rubbish. */

export function readCookie( name: string ): string {
	try {
		return (
			document.cookie.match( `(?:^|; )${ name }=([^;]*)` )?.[ 1 ] ?? ''
		);
	} catch {
		return '';
	}
}

export function readStored( key: string ): unknown {
	try {
		return JSON.parse( window.localStorage.getItem( key ) ?? 'null' );
	} catch {
		return null;
	}
}

export function writeStored( key: string, value: unknown ): void {
	try {
		if ( value === null ) {
			window.localStorage.removeItem( key );
		} else {
			window.localStorage.setItem( key, JSON.stringify( value ) );
		}
	} catch {
		// Storage is blocked or full. What we keep there is only a hint, so nothing is lost.
	}
}

/** With 0 days it ends with the browser. */
export function writeCookie( name: string, value: string, days: number ): void {
	try {
		document.cookie = `${ name }=${ value }; path=/; samesite=lax${ days ? `; max-age=${ Math.ceil( days * 86400 ) }` : '' }`;
	} catch {
		// Cookies are blocked, so the shopper will see the dismissed content again.
	}
}
