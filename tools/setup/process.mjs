import { spawn, spawnSync } from 'node:child_process';
import { accessSync, constants } from 'node:fs';
import { basename, delimiter, join } from 'node:path';
import { ROOT } from './paths.mjs';
import { Failure } from './report.mjs';

/**
 * @typedef {Object} RunOptions
 * @property {string}                   [cwd]     Defaults to the checkout.
 * @property {Record< string, string >} [env]     Added to the environment.
 * @property {boolean}                  [quiet]   Keep the output, and show it only on failure.
 * @property {number}                   [timeout] In milliseconds.
 */

/**
 * Runs a program to its end, and fails if it does.
 *
 * @param {string}     program
 * @param {string[]}   args
 * @param {RunOptions} options
 * @return {Promise< string >} Its standard output, when quiet.
 */
export function run( program, args, options = {} ) {
	const { cwd = ROOT, env, quiet, timeout } = options;
	return new Promise( ( resolve, reject ) => {
		const child = spawn( program, args, {
			cwd,
			timeout,
			env: { ...process.env, ...env },
			stdio: quiet ? [ 'ignore', 'pipe', 'pipe' ] : 'inherit',
		} );
		let output = '';
		let errors = '';
		child.stdout
			?.setEncoding( 'utf8' )
			.on( 'data', ( text ) => ( output += text ) );
		child.stderr
			?.setEncoding( 'utf8' )
			.on( 'data', ( text ) => ( errors += text ) );
		child.on( 'error', ( error ) =>
			reject( new Failure( error.message ) )
		);
		child.on( 'close', ( code, signal ) => {
			if ( code === 0 ) {
				resolve( output );
				return;
			}
			const summary = `${ basename( program ) } failed (${ signal ?? code }).`;
			reject(
				new Failure( `${ summary }\n${ output }${ errors }`.trim() )
			);
		} );
	} );
}

/**
 * @param {string}   program
 * @param {string[]} args
 * @return {string | null} What it prints, or null if it cannot run.
 */
export function ask( program, args ) {
	const result = spawnSync( program, args, { encoding: 'utf8' } );
	return result.status === 0 ? result.stdout.trim() : null;
}

/**
 * @param {string[]} names
 * @return {string | undefined} The path of the first of these programs that is installed.
 */
export function which( ...names ) {
	// Debian keeps servers in sbin, which is not on an ordinary user's PATH.
	const folders = [
		...( process.env.PATH ?? '' ).split( delimiter ),
		'/usr/sbin',
	];
	return names
		.flatMap( ( name ) =>
			folders.map( ( folder ) => join( folder, name ) )
		)
		.find( ( path ) => {
			try {
				accessSync( path, constants.X_OK );
				return true;
			} catch {
				return false;
			}
		} );
}

/** @typedef {{ pid?: number, isRunning: () => boolean, stop: () => Promise< void >, ended: Promise< void > }} Service */

for ( const signal of [ 'SIGINT', 'SIGTERM', 'SIGHUP' ] ) {
	// Without a handler Node dies without running its exit listeners.
	process.once( signal, () => process.exit( 130 ) );
}

/**
 * Starts a long-running program that ends, with its workers, when we do.
 *
 * @param {string}                                                                                      program
 * @param {string[]}                                                                                    args
 * @param {{ cwd?: string, env?: Record< string, string >, output?: number | 'inherit', uid?: number }} options
 * @return {Service} A handle on it.
 */
export function serve( program, args, options = {} ) {
	const { cwd = ROOT, env, output = 'inherit', uid } = options;
	const child = spawn( program, args, {
		cwd,
		env: { ...process.env, ...env },
		stdio: [ 'ignore', output, output ],
		detached: true,
		uid,
		gid: uid,
	} );
	let running = true;
	const kill = () => {
		if ( running && child.pid ) {
			process.kill( -child.pid, 'SIGTERM' );
		}
	};
	/** @type {Promise< void >} */
	const ended = new Promise( ( resolve ) => {
		const end = () => {
			running = false;
			process.off( 'exit', kill );
			resolve();
		};
		child.on( 'exit', end ).on( 'error', end );
	} );
	process.on( 'exit', kill );
	return {
		pid: child.pid,
		ended,
		isRunning: () => running,
		stop: () => {
			kill();
			return ended;
		},
	};
}
