import { listBlocks } from './blocks.mjs';
import { listClasses } from './classes.mjs';
import { whenChanged } from './fingerprint.mjs';
import { copyLibraries } from './libraries.mjs';
import { bin } from './paths.mjs';
import { run } from './process.mjs';
import { COMPOSER, provide } from './programs.mjs';
import { step, together } from './report.mjs';
import { catalogues } from '../i18n/catalogues.mjs';

/** Builds scripts, styles and translations, unless they are current. */
export function buildForBrowsers() {
	const inputs = [
		'blocks',
		'src',
		'tools/i18n',
		'tools/setup/classic-styles.mjs',
		'tools/setup/compilers.mjs',
		'tools/setup/manifest.mjs',
		'package-lock.json',
		'webpack.config.mjs',
		...catalogues().map( ( { file } ) => file ),
	];
	return whenChanged( 'build', inputs, () =>
		step( 'Building', () =>
			run( bin( 'webpack' ), [], {
				env: { NODE_ENV: 'production' },
				quiet: true,
			} )
		)
	);
}

/** Builds what PHP needs to fill a shop: the lists of classes and blocks, and the libraries. */
export async function buildForPhp() {
	listClasses();
	listBlocks();
	// A machine without PHP can still serve the demo, whose search then knows fewer word endings.
	if ( ! ( await provide( [ COMPOSER ] ) ).length ) {
		await copyLibraries();
	}
}

export const build = () => together( buildForBrowsers(), buildForPhp() );
