import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, bin } from '../setup/paths.mjs';
import { serve } from '../setup/process.mjs';
import { serveDemo } from '../shop/demo.mjs';

function watch() {
	// The watcher writes a development build, which `npm start` must not take for current.
	rmSync( join( ROOT, 'build/.fingerprint' ) );
	serve( bin( 'webpack' ), [ '--watch' ], {
		env: { NODE_ENV: 'development' },
	} );
}

export default () => serveDemo( watch );
