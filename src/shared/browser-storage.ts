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
		// What we keep there is only ever a hint.
	}
}
