import { join } from 'node:path';
import { installComposerPackages } from '../setup/packages.mjs';
import { ROOT, bin } from '../setup/paths.mjs';
import { run } from '../setup/process.mjs';
import { COMPOSER, PHP, insistOn } from '../setup/programs.mjs';

export default async function format() {
	await insistOn( [ COMPOSER ] );
	await installComposerPackages();
	// Each exits with an error when something is left, which `npm test` reports.
	await Promise.allSettled( [
		run( bin( 'eslint' ), [
			'--fix',
			'--cache',
			'--cache-location',
			'artifacts/eslint',
		] ),
		run( bin( 'stylelint' ), [ '--fix', '{blocks,src}/**/*.scss' ] ),
		run( PHP, [ join( ROOT, 'vendor/bin/phpcbf' ), '-q' ] ),
	] );
}
