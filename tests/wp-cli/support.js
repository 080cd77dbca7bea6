import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { test as base, expect } from '../e2e/support';

export { expect };

const SITE = process.env.VITRIN_SITE;

// As in `shop.php()`, WordPress is compiled once and kept on disk.
const COMPILED = [
	'enable_cli=1',
	'file_cache_only=1',
	`file_cache=${ join( SITE, '.opcache' ) }`,
].flatMap( ( setting ) => [ '-d', `opcache.${ setting }` ] );

export const test = base.extend( {
	/** Runs the real `wp` in this test's shop and folder, with `input` on its standard input. */
	wp: async ( { shop }, use ) => {
		const { FOR_WOOCOMMERCE, WP_CLI } =
			await import( '../../tools/shop/wp-cli.mjs' );
		const options = {
			cwd: shop.folder,
			env: {
				...process.env,
				VITRIN_TEST: shop.id,
				WP_CLI_ALLOW_ROOT: '1',
				// Not the developer's own configuration and packages.
				HOME: shop.folder,
				PAGER: 'cat',
			},
		};
		await use(
			( command, input = '' ) =>
				new Promise( ( done ) => {
					const child = execFile(
						process.env.VITRIN_PHP || 'php',
						[
							...COMPILED,
							WP_CLI,
							...command.split( ' ' ),
							FOR_WOOCOMMERCE,
							`--path=${ SITE }`,
						],
						options,
						( error, out, err ) =>
							done( { code: child.exitCode, out, err } )
					);
					child.stdin.end( input );
				} )
		);
	},
} );

const like = ( text ) =>
	text instanceof RegExp ? expect.stringMatching( text ) : text;

/** What a command gives that succeeds without a warning. */
export const said = ( out ) => ( { code: 0, out: like( out ), err: '' } );

/** What a command gives that fails. */
export const refused = ( err ) => ( { code: 1, out: '', err: like( err ) } );
