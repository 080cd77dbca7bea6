/**
 * The entry of every npm script. It runs before `npm ci` has, so it and
 * `setup/` use Node's own modules only; commands are imported afterwards.
 */
import { installNodePackages } from './setup/packages.mjs';
import { Failure } from './setup/report.mjs';

const COMMANDS = {
	bench: () => import( './commands/bench.mjs' ),
	build: () => import( './commands/build.mjs' ),
	dev: () => import( './commands/dev.mjs' ),
	env: () => import( './commands/env.mjs' ),
	format: () => import( './commands/format.mjs' ),
	shop: () => import( './commands/shop.mjs' ),
	start: () => import( './commands/start.mjs' ),
	test: () => import( './commands/test.mjs' ),
	'test-services': () => import( './commands/test-services.mjs' ),
	translations: () => import( './commands/translations.mjs' ),
	zip: () => import( './commands/zip.mjs' ),
};

const [ name, ...args ] = process.argv.slice( 2 );

try {
	const load = new Map( Object.entries( COMMANDS ) ).get( name ?? '' );
	if ( ! load ) {
		throw new Failure(
			`Choose a command: ${ Object.keys( COMMANDS ).join( ', ' ) }.`
		);
	}
	await installNodePackages( name );
	/** @type {{ default: ( args: string[] ) => Promise< void > }} */
	const command = await load();
	await command.default( args );
} catch ( error ) {
	console.error( error instanceof Failure ? `\n${ error.message }` : error );
	process.exit( 1 );
}
