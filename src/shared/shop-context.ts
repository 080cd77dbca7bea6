/** The language and currency of this page, which its requests name and its stored texts are kept under. */
import { readConfig } from './config';
import type { Context } from './config';

const NONE: Context = { key: '', language: '', params: {} };

let context: Context | undefined;

export const shopContext = (): Context =>
	( context ??= readConfig().context ) ?? NONE;

/** The address of a request that is answered as this page was, whatever another tab has switched to. */
export function inContext( address: string ): string {
	const query = `${ new URLSearchParams( shopContext().params ) }`;
	const [ start = '' ] = address.split( '#' );
	return query
		? `${ start }${ start.includes( '?' ) ? '&' : '?' }${ query }`
		: address;
}
