import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { build } from '../setup/build.mjs';
import { ROOT, bin } from '../setup/paths.mjs';
import { serve } from '../setup/process.mjs';
import { serveDemo } from '../shop/demo.mjs';

export default async function dev() {
	await build();
	// The watcher writes a development build, which `npm start` must not take for current.
	rmSync( join( ROOT, 'build/.fingerprint' ) );
	serve( bin( 'wp-scripts' ), [ 'start', '--config', 'webpack.config.mjs' ] );
	await serveDemo();
}
