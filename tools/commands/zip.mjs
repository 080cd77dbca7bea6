import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import AdmZip from 'adm-zip';
import { build } from '../setup/build.mjs';
import { filesIn } from '../setup/fingerprint.mjs';
import { ROOT } from '../setup/paths.mjs';
import { COMPOSER, insistOn } from '../setup/programs.mjs';

const SHIPPED = [
	'plugin.php',
	'autoload.php',
	'early-search.php',
	'uninstall.php',
	'readme.txt',
	'LICENSE',
	'wpml-config.xml',
	'blocks',
	'build',
	'includes',
	'languages',
	'templates',
];
const SOURCE_ONLY = /\.(tsx?|scss|map|po)$|\/\./;

// A zip keeps local time, and this one is the same everywhere, so that one commit always gives the same bytes.
const TIME = new Date( 2026, 0, 1 );

/** @param {string[]} args Where to write it, instead of `vitrin.zip`. */
export default async function zip( [ target = join( ROOT, 'vitrin.zip' ) ] ) {
	await insistOn( [ COMPOSER ] );
	await build();
	const archive = new AdmZip();
	const add = (
		/** @type {string} */ name,
		/** @type {string} */ source
	) => {
		archive.addFile(
			`vitrin/${ name }`,
			readFileSync( join( ROOT, source ) )
		).header.time = TIME;
	};
	for ( const file of SHIPPED.flatMap( filesIn ) ) {
		if ( ! SOURCE_ONLY.test( file ) ) {
			add( file, file );
		}
	}
	// The build strips their notices, and their licence asks that those go along.
	for ( const library of [ 'photoswipe', 'swiper' ] ) {
		add( `licences/${ library }.txt`, `node_modules/${ library }/LICENSE` );
	}
	archive.writeZip( target );
	console.log( `${ target }: ${ archive.getEntryCount() } files` );
}
