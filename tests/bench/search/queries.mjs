/** Makes queries from products by rule, so that the wanted product is known. Nothing here knows how Vitrin searches. */
import { createHash } from 'node:crypto';
import { Dictionary } from './dictionary.mjs';

const USELESS = {
	en_US: [
		'gorgeous',
		'cheap',
		'buy',
		'nice',
		'best',
		'new',
		'online',
		'good',
	],
	sv_SE: [
		'billig',
		'köpa',
		'bästa',
		'god',
		'underbar',
		'ny',
		'online',
		'bra',
	],
};

const roll = ( text ) =>
	createHash( 'md5' )
		.update( `${ process.env.VITRIN_SEED ?? '' }${ text }` )
		.digest()
		.readUInt32BE();
const oneOf = ( list, about ) => list[ roll( about ) % list.length ];
const shuffled = ( list, keyOf ) =>
	list
		.map( ( each ) => [ roll( keyOf( each ) ), each ] )
		.sort( ( a, b ) => a[ 0 ] - b[ 0 ] )
		.map( ( [ , each ] ) => each );

export const wordsOf = ( text ) => text.toLowerCase().match( /\p{L}+/gu ) ?? [];

function distance( a, b ) {
	let row = [ ...Array( b.length + 1 ).keys() ];
	[ ...a ].forEach( ( letter, i ) => {
		const next = [ i + 1 ];
		[ ...b ].forEach( ( other, j ) =>
			next.push(
				Math.min(
					next[ j ] + 1,
					row[ j + 1 ] + 1,
					row[ j ] + Number( letter !== other )
				)
			)
		);
		row = next;
	} );
	return row.at( -1 );
}

/** Dictionary words that no word of a product holds, begins like, or is within two edits of. */
function unrelated( products, dictionary, count ) {
	const known = [
		...new Set(
			products.flatMap( ( { name, description } ) =>
				wordsOf( `${ name } ${ description }` )
			)
		),
	];
	const found = [];
	for ( const word of shuffled( [ ...dictionary.headwords ], String ) ) {
		const isRelated = ( other ) =>
			other.includes( word ) ||
			other.startsWith( word.slice( 0, 4 ) ) ||
			( Math.abs( other.length - word.length ) < 3 &&
				distance( word, other ) < 3 );
		if ( found.length < count && ! known.some( isRelated ) ) {
			found.push( { kind: 'unrelated word', text: word } );
		}
	}
	return found;
}

/** Up to so many of each kind, each with its text and the name of the wanted product. */
export function queriesFor( products, locale, count ) {
	const dictionary = new Dictionary( locale );
	const sample = shuffled(
		products.filter(
			( { name } ) => /\p{L}{3}/u.test( name ) && name.length < 100
		),
		( { name } ) => name
	).slice( 0, 8 * count );
	const forms = dictionary.formsOf(
		[
			...new Set( sample.flatMap( ( { name } ) => wordsOf( name ) ) ),
		].filter( ( word ) => word.length > 2 )
	);

	/** The title with one of its words changed, in each way that there is. */
	const changed = ( change ) => ( _, words ) =>
		words.flatMap( ( word, at ) =>
			change( word ).map( ( other ) =>
				words.with( at, other ).join( ' ' )
			)
		);
	const kinds = {
		'exact title': ( { name } ) => [ name ],
		inflected: changed( ( word ) => forms.get( word ) ?? [] ),
		misspelt: changed( ( word ) => dictionary.misspellingsOf( word ) ),
		'description word added': ( { description }, words ) =>
			wordsOf( description )
				.filter(
					( word ) => word.length > 4 && ! words.includes( word )
				)
				.map( ( word ) => [ ...words, word ].join( ' ' ) ),
		'useless word added': ( _, words ) =>
			USELESS[ locale ].map( ( word ) => [ word, ...words ].join( ' ' ) ),
		'compound split': changed( ( word ) => dictionary.splitsOf( word ) ),
		'compound joined': ( _, words ) =>
			words
				.slice( 1 )
				.flatMap( ( next, at ) =>
					/^\p{L}{3,} \p{L}{3,}$/u.test(
						`${ words[ at ] } ${ next }`
					)
						? words
								.toSpliced( at, 2, words[ at ] + next )
								.join( ' ' )
						: []
				),
	};

	return [
		...Object.entries( kinds ).flatMap( ( [ kind, make ] ) =>
			sample
				.flatMap( ( product ) => {
					const ways = make(
						product,
						product.name.toLowerCase().split( /\s+/ )
					);
					return ways.length
						? {
								kind,
								text: oneOf( ways, kind + product.name ),
								wanted: product.name,
							}
						: [];
				} )
				.slice( 0, count )
		),
		...unrelated( products, dictionary, count ),
	];
}
