import { whenChanged } from './fingerprint.mjs';
import { bin } from './paths.mjs';
import { run } from './process.mjs';
import { step } from './report.mjs';
import { catalogues } from '../i18n/catalogues.mjs';

/** Builds scripts, styles and translations, unless they are current. */
export function build() {
	const inputs = [
		'blocks',
		'src',
		'tools/i18n',
		'package-lock.json',
		'webpack.config.mjs',
		...catalogues().map( ( { file } ) => file ),
	];
	return whenChanged( 'build', inputs, () =>
		step( 'Building', () =>
			run(
				bin( 'wp-scripts' ),
				[ 'build', '--config', 'webpack.config.mjs' ],
				{ quiet: true }
			)
		)
	);
}
