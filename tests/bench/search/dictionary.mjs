/** What public word lists say of a language: Hunspell's dictionary, and codespell's misspellings. */
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { MISSPELLINGS, dictionaryOf } from '../../../tools/shop/catalogues.mjs';

const lines = ( file ) => readFileSync( file, 'utf8' ).split( '\n' );

/** Endings to try on a word. The dictionary says which of them make a form of it. */
const ENDINGS = {
	en_US: 's es ies ves',
	sv_SE: 'a e n t en et ar er or na tt an ena arna erna orna lar ler ret let la ra',
};

export class Dictionary {
	constructor( locale ) {
		this.locale = locale;
		this.headwords = new Set(
			lines( `${ dictionaryOf( locale ) }.dic` )
				.map( ( line ) => line.split( '/' )[ 0 ] )
				.filter( ( word ) => /^\p{Ll}{3,}$/u.test( word ) )
		);
	}

	/** For each word that has any: its plural, singular, definite or other forms. */
	formsOf( words ) {
		const tried = ( word ) =>
			[ 0, 1, 2 ].flatMap( ( cut ) =>
				[ '', ...ENDINGS[ this.locale ].split( ' ' ) ].map(
					( ending ) => word.slice( 0, word.length - cut ) + ending
				)
			);
		const analysis = execFileSync(
			'hunspell',
			[ '-m', '-i', 'utf-8', '-d', dictionaryOf( this.locale ) ],
			{
				input: words.flatMap( tried ).join( '\n' ),
				env: { ...process.env, LC_ALL: 'C.UTF-8' },
				maxBuffer: Infinity,
			}
		).toString();
		// Compounds are analysed in parts, and are left out by this pattern.
		const made = new Set(
			[ ...analysis.matchAll( /^(\S+) +st:(\S+) fl:\S$/gm ) ].map(
				( [ , form, stem ] ) => `${ stem } ${ form }`
			)
		);
		return new Map(
			words.map( ( word ) => [
				word,
				[ ...new Set( tried( word ) ) ].filter(
					( form ) =>
						form !== word &&
						( made.has( `${ word } ${ form }` ) ||
							made.has( `${ form } ${ word }` ) )
				),
			] )
		);
	}

	/** Swedish has no public list, so its dictionary's table of common mistakes is applied to words that it has. */
	misspellingsOf( word ) {
		if ( this.locale === 'en_US' ) {
			this.listed ??= lines( MISSPELLINGS )
				.flatMap(
					( line ) =>
						/^(\w+)->(\w+)$/.exec( line )?.slice( 1, 3 ).join() ??
						[]
				)
				.map( ( pair ) => pair.split( ',' ) )
				.reduce(
					( all, [ wrong, right ] ) =>
						all.set( right, [
							...( all.get( right ) ?? [] ),
							wrong,
						] ),
					new Map()
				);
			return this.listed.get( word ) ?? [];
		}
		this.mistakes ??= lines( `${ dictionaryOf( this.locale ) }.aff` )
			.map( ( line ) => /^REP (\p{L}+) (\p{L}+)$/u.exec( line ) )
			.filter( Boolean );
		return this.headwords.has( word )
			? this.mistakes
					.map( ( [ , wrong, right ] ) =>
						word.replace( right, wrong )
					)
					.filter( ( each ) => ! this.headwords.has( each ) )
			: [];
	}

	/** The ways to write it as two of the dictionary's words. */
	splitsOf( word ) {
		return [ ...word ]
			.map( ( _, at ) => [ word.slice( 0, at ), word.slice( at ) ] )
			.filter( ( halves ) =>
				halves.every( ( half ) => this.headwords.has( half ) )
			)
			.map( ( halves ) => halves.join( ' ' ) );
	}
}
