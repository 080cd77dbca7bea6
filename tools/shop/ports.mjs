import { connect, createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { Failure } from '../setup/report.mjs';

export const LOOPBACK = '127.0.0.1';

/**
 * @param {number} wanted 0 for any.
 * @return {Promise< number >} A loopback port that is free now.
 */
export function freePort( wanted = 0 ) {
	return new Promise( ( resolve, reject ) => {
		const probe = createServer();
		probe.on( 'error', () =>
			reject(
				new Failure(
					`Port ${ wanted } cannot be used. Choose another: PORT=${ wanted + 1 } npm start`
				)
			)
		);
		probe.listen( wanted, LOOPBACK, () => {
			const { port } = /** @type {import('node:net').AddressInfo} */ (
				probe.address()
			);
			probe.close( () => resolve( port ) );
		} );
	} );
}

/**
 * @param {number}                                 port
 * @param {import('../setup/process.mjs').Service} service
 * @param {string}                                 log     Where to look if it fails.
 */
export async function waitForPort( port, service, log ) {
	const deadline = Date.now() + 120000;
	while ( service.isRunning() && Date.now() < deadline ) {
		const isOpen = await new Promise( ( resolve ) => {
			const socket = connect( port, LOOPBACK, () => {
				socket.destroy();
				resolve( true );
			} ).on( 'error', () => resolve( false ) );
		} );
		if ( isOpen ) {
			return;
		}
		await sleep( 100 );
	}
	await service.stop();
	throw new Failure( `The server did not start. See ${ log }` );
}
