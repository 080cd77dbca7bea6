import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import AdmZip from 'adm-zip';
import { build } from '../setup/build.mjs';
import { filesIn } from '../setup/fingerprint.mjs';
import { ROOT } from '../setup/paths.mjs';

const SHIPPED = [
	'plugin.php',
	'LICENSE',
	'blocks',
	'build',
	'includes',
	'languages',
	'templates',
];
const SOURCE_ONLY = /\.(tsx?|scss|map|fingerprint)$/;

export default async function zip() {
	await build();
	const archive = new AdmZip();
	for ( const file of SHIPPED.flatMap( filesIn ) ) {
		if ( ! SOURCE_ONLY.test( file ) ) {
			archive.addFile(
				`vitrin/${ file }`,
				readFileSync( join( ROOT, file ) )
			);
		}
	}
	archive.writeZip( join( ROOT, 'vitrin.zip' ) );
	console.log( `vitrin.zip: ${ archive.getEntryCount() } files` );
}
