import { whenChanged } from './fingerprint.mjs';
import { run } from './process.mjs';
import { step } from './report.mjs';

export function installNodePackages() {
	return whenChanged( 'node_modules', [ 'package-lock.json' ], () =>
		step( 'Installing npm packages (a few minutes, once)', () =>
			run( 'npm', [
				'ci',
				'--include=dev',
				'--no-audit',
				'--no-fund',
				'--loglevel=error',
			] )
		)
	);
}

export function installComposerPackages() {
	return whenChanged( 'vendor', [ 'composer.json' ], () =>
		step( 'Installing PHP tools', () =>
			run(
				'composer',
				[ 'update', '--no-interaction', '--no-progress' ],
				{
					env: { COMPOSER_ALLOW_SUPERUSER: '1' },
					quiet: true,
				}
			)
		)
	);
}
