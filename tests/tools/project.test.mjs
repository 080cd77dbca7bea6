import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import {
	existsSync,
	mkdirSync,
	mkdtempSync,
	rmSync,
	writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { test } from 'node:test';
import { ESLint } from 'eslint';
import {
	CHROMIUM,
	PHP_WITH_SQLITE,
	advice,
} from '../../tools/setup/programs.mjs';
import { parseDatabaseUrl } from '../../tools/shop/database.mjs';

test( 'wp-env’s own loader accepts .wp-env.json', async ( context ) => {
	const home = mkdtempSync( join( tmpdir(), 'vitrin-wp-env-' ) );
	context.after( () => rmSync( home, { recursive: true } ) );
	process.env.WP_ENV_HOME = home;
	// Offline, the loader takes the latest WordPress version from its cache.
	const project = join(
		home,
		createHash( 'md5' ).update( resolve( '.wp-env.json' ) ).digest( 'hex' )
	);
	mkdirSync( project );
	writeFileSync(
		join( project, 'wp-env-cache.json' ),
		'{"latestWordPressVersion":"6.9"}'
	);
	const { default: loadConfig } =
		await import( '../../node_modules/@wordpress/env/lib/config/load-config.js' );

	const { env, lifecycleScripts } = await loadConfig( process.cwd() );

	assert.deepEqual(
		env.development.pluginSources.map( ( { basename } ) => basename ),
		[ 'woocommerce' ]
	);
	assert.equal(
		env.development.mappings[ 'wp-content/plugins/vitrin' ].path,
		process.cwd()
	);
	assert.ok(
		existsSync(
			lifecycleScripts.afterStart.split( 'plugins/vitrin/' )[ 1 ]
		)
	);
} );

test( 'ESLint holds imports to one direction', async () => {
	const eslint = new ESLint();
	const isRefused = async ( filePath, path ) =>
		(
			await eslint.lintText( `import '${ path }';\n`, { filePath } )
		)[ 0 ].messages.some(
			( { ruleId } ) => ruleId === 'no-restricted-imports'
		);

	assert.equal(
		await isRefused( 'src/frontend/cart/a.ts', '../../store/cart' ),
		false
	);
	assert.equal(
		await isRefused( 'src/store/cart/a.ts', '../../frontend/cart' ),
		true
	);
	assert.equal( await isRefused( 'src/shared/a.ts', '../store/ui' ), true );
	assert.equal( await isRefused( 'src/tracking/a.ts', '../store/ui' ), true );
	assert.equal(
		await isRefused( 'blocks/mini-cart/a.ts', '../../src/frontend/cart' ),
		true
	);
	assert.equal(
		await isRefused( 'src/frontend/cart/a.ts', '@wordpress/api-fetch' ),
		true
	);
} );

test( 'a missing program comes with the command that installs it', () => {
	const missing = [ PHP_WITH_SQLITE.at( -1 ), CHROMIUM ];

	assert.match(
		advice( missing, 'linux' ),
		/sudo apt-get install php-sqlite3 chromium-headless-shell$/
	);
	assert.match(
		advice( missing, 'darwin' ),
		/brew install php google-chrome$/
	);
} );

test( 'VITRIN_DB is decoded, and a bad one is refused without showing its password', () => {
	assert.deepEqual(
		parseDatabaseUrl( 'mysql://shop:p%40ss%27@127.0.0.1:3307/demo' ),
		{
			host: '127.0.0.1:3307',
			user: 'shop',
			password: "p@ss'",
			name: 'demo',
		}
	);
	for ( const url of [
		'postgres://a:secret@localhost/b',
		'mysql://a:secret@localhost',
		'secret',
		'mysql://a:secret@localhost/a`b',
	] ) {
		assert.throws(
			() => parseDatabaseUrl( url ),
			( { message } ) =>
				message.includes( 'must look like' ) &&
				! message.includes( 'secret' )
		);
	}
} );
