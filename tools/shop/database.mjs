import { Failure } from '../setup/report.mjs';

/** @typedef {{ host: string, user: string, password: string, name: string }} Database */

/**
 * @param {string} text A URL such as `mysql://user:password@127.0.0.1:3306/shop`.
 * @return {Database} Its parts.
 */
export function parseDatabaseUrl( text ) {
	try {
		const url = new URL( text );
		const name = decodeURIComponent( url.pathname.slice( 1 ) );
		if (
			url.protocol === 'mysql:' &&
			url.hostname &&
			/^[\w$-]+$/.test( name )
		) {
			return {
				host: url.host,
				user: decodeURIComponent( url.username ),
				password: decodeURIComponent( url.password ),
				name,
			};
		}
	} catch {
		// Reported below, without echoing a password.
	}
	throw new Failure(
		'VITRIN_DB must look like mysql://user:password@127.0.0.1:3306/database, with special characters percent-encoded.'
	);
}
