/** The public data that the search benchmarks read. docs/benchmarks.md says where it comes from. */
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { CACHE } from '../setup/paths.mjs';
import { which } from '../setup/process.mjs';

export const CATALOGUES = join( CACHE, 'catalogues' );
export const MISSPELLINGS =
	'/usr/lib/python3/dist-packages/codespell_lib/data/dictionary.txt';

/** @param {string} locale */
export const dictionaryOf = ( locale ) => `/usr/share/hunspell/${ locale }`;

/** @type {import('../setup/programs.mjs').Program[]} */
export const WORD_LISTS = [
	{
		name: 'Hunspell',
		isPresent: () => !! which( 'hunspell' ),
		apt: 'hunspell',
		brew: 'hunspell',
	},
	...Object.entries( {
		'hunspell-en-us': `${ dictionaryOf( 'en_US' ) }.dic`,
		'hunspell-sv': `${ dictionaryOf( 'sv_SE' ) }.dic`,
		codespell: MISSPELLINGS,
	} ).map( ( [ name, file ] ) => ( {
		name,
		isPresent: () => existsSync( file ),
		apt: name,
		brew: name,
	} ) ),
];

export const missingCatalogues = () =>
	[ 'magento2-sample-data', 'Lifyzer-Database' ]
		.map( ( name ) => join( CATALOGUES, name ) )
		.filter( ( folder ) => ! existsSync( folder ) )
		.map( ( folder ) => `${ folder } is missing` );
