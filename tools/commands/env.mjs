import { build } from '../setup/build.mjs';
import { bin } from '../setup/paths.mjs';
import { run } from '../setup/process.mjs';

/** @param {string[]} args */
export default async function env( args ) {
	await build();
	await run( bin( 'wp-env' ), args );
}
