import { listClasses } from './classes.mjs';
import { whenChanged } from './fingerprint.mjs';
import { copyLibraries } from './libraries.mjs';
import { bin } from './paths.mjs';
import { run } from './process.mjs';
import { COMPOSER, provide } from './programs.mjs';
import { step } from './report.mjs';
import { catalogues } from '../i18n/catalogues.mjs';

/** Builds scripts, styles, translations, the list of classes and PHP libraries, unless they are current. */
export async function build() {
	const inputs = [
		'blocks',
		'src',
		'tools/i18n',
		'package-lock.json',
		'webpack.config.mjs',
		...catalogues().map( ( { file } ) => file ),
	];
	await whenChanged( 'build', inputs, () =>
		step( 'Building', () =>
			run(
				bin( 'wp-scripts' ),
				[ 'build', '--config', 'webpack.config.mjs' ],
				{ quiet: true }
			)
		)
	);
	listClasses();
	// A machine without PHP can still serve the demo, whose search then knows fewer word endings.
	if ( ! ( await provide( [ COMPOSER ] ) ).length ) {
		await copyLibraries();
	}
}
