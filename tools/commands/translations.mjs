import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { catalogues, problemsIn } from '../i18n/catalogues.mjs';
import { makeTemplate } from '../i18n/template.mjs';
import { ROOT } from '../setup/paths.mjs';
import { run } from '../setup/process.mjs';
import { GETTEXT, insistOn } from '../setup/programs.mjs';

const POT = 'languages/vitrin.pot';

export default async function translations() {
	await insistOn( [ GETTEXT ] );
	const template = await makeTemplate();
	writeFileSync( join( ROOT, POT ), template );
	for ( const { file } of catalogues() ) {
		await run( 'msgmerge', [
			'--quiet',
			'--no-wrap',
			'--output-file',
			file,
			file,
			POT,
		] );
		await run( 'msgattrib', [
			'--no-obsolete',
			'--no-wrap',
			'--output-file',
			file,
			file,
		] );
		const problems = problemsIn(
			readFileSync( join( ROOT, file ), 'utf8' ),
			template
		);
		console.log(
			[
				`${ file }: ${ problems.length || 'nothing' } to do`,
				...problems,
			].join( '\n  ' )
		);
	}
}
