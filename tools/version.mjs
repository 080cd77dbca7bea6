/**
 * `npm version` runs this once it has changed package.json and its lock file, to put that version in the other places.
 * It needs no package, so it does not go through `cli.mjs`, which would first install them for the changed lock file.
 */
import { readFileSync, writeFileSync } from 'node:fs';

const { version } = JSON.parse( readFileSync( 'package.json', 'utf8' ) );
const newest = `(?:Unreleased|${ version.replace( /[.+]/g, '\\$&' ) })`;

/** @type {[ file: string, place: RegExp, missing: string ][]} */
const PLACES = [
	[ 'plugin.php', /(?<=^ \* Version: +)\S+/m, 'a line “Version:”' ],
	[ 'readme.txt', /(?<=^Stable tag: +)\S+/m, 'a line “Stable tag:”' ],
	[
		'readme.txt',
		new RegExp( `(?<=^= )${ newest }(?= =\\s*$)`, 'im' ),
		'what has changed, under “= Unreleased =”',
	],
	[
		'CHANGELOG.md',
		new RegExp( `(?<=^## )${ newest }(?=\\s*$)`, 'im' ),
		'what has changed, under “## Unreleased”',
	],
];

const lacking = PLACES.filter(
	( [ file, place ] ) => ! place.test( readFileSync( file, 'utf8' ) )
);
if ( lacking.length ) {
	for ( const [ file, , missing ] of lacking ) {
		console.error( `${ file } needs ${ missing }.` );
	}
	console.error(
		`Add that, then run “npm run version”. So far only the package has the version ${ version }.`
	);
	process.exit( 1 );
}
for ( const [ file, place ] of PLACES ) {
	writeFileSync(
		file,
		readFileSync( file, 'utf8' ).replace( place, version )
	);
}
