/** A private mail server on loopback, from conda-forge. It takes mail by SMTP, and sends none on. */
import { existsSync, openSync } from 'node:fs';
import { join } from 'node:path';
import { CACHE } from '../setup/paths.mjs';
import { serve } from '../setup/process.mjs';
import { installFromConda } from '../setup/programs.mjs';
import { note, reason } from '../setup/report.mjs';
import { LOOPBACK, freePort, waitForPort } from './ports.mjs';

const VERSION = '1.30.1';
const PREFIX = join( CACHE, `mailpit-${ VERSION }` );
const PROGRAM = join( PREFIX, 'bin/mailpit' );

/** @type {Promise< string | null > | undefined} */
let installed;

/** @return {Promise< string | null >} Why it cannot run here. It is installed if it can be. */
export const withoutMailpit = async () =>
	existsSync( PROGRAM )
		? null
		: ( installed ??= installFromConda(
				'Mailpit',
				`mailpit=${ VERSION }`,
				PREFIX
			).catch( ( error ) => {
				note( reason( error ) );
				return 'Mailpit could not be installed from conda-forge';
			} ) );

/**
 * @param {import('./site.mjs').Site} site
 * @return {Promise< { program: string, port: number, url: string, stop: () => Promise< void > } >} `port` is for SMTP, and `url` for its API.
 */
export async function startMailpit( site ) {
	const log = join( site.path, '.mailpit.log' );
	const [ port, web ] = await Promise.all( [ freePort(), freePort() ] );
	const server = serve(
		PROGRAM,
		[
			`--smtp=${ LOOPBACK }:${ port }`,
			`--listen=${ LOOPBACK }:${ web }`,
			'--max=0',
			// Lets a test have it refuse mail.
			'--enable-chaos',
			'--disable-version-check',
			'--smtp-disable-rdns',
		],
		{ output: openSync( log, 'w' ) }
	);
	await waitForPort( port, server, log );
	await waitForPort( web, server, log );

	return {
		program: PROGRAM,
		port,
		url: `http://${ LOOPBACK }:${ web }`,
		stop: server.stop,
	};
}
