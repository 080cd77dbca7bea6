import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { messagesOf, problemsIn } from '../../tools/i18n/catalogues.mjs';
import { makeTemplate } from '../../tools/i18n/template.mjs';

const template = await makeTemplate();

test( 'vitrin.pot is current (npm run translations)', () => {
	assert.equal( readFileSync( 'languages/vitrin.pot', 'utf8' ), template );
} );

test( 'it holds strings from PHP, TypeScript and block.json, with notes for translators', () => {
	assert.match( template, /msgid "Sold out"/ );
	assert.match(
		template,
		/#\. translators: %s: a quantity\.\n(#.*\n)*msgid "The maximum is %s\."/
	);
	assert.match( template, /msgctxt "block title"\nmsgid "Mini Cart"/ );
} );

test( 'every placeholder is explained', () => {
	assert.deepEqual(
		messagesOf( template )
			.filter( ( { msgid, comments } ) => {
				const marks = msgid.match( /%(\d\$)?[sd]/g ) ?? [];
				return marks.some(
					( mark ) =>
						! comments?.extracted?.includes(
							`${ /\d/.exec( mark ) ?? mark }:`
						)
				);
			} )
			.map( ( { msgid } ) => msgid ),
		[]
	);
} );

test( 'Swedish keeps to its glossary', () => {
	const rows = [
		...readFileSync( 'docs/translating.md', 'utf8' ).matchAll(
			/^\| ([a-z ]+) \| (.+) \| (.+) \|$/gm
		),
	];
	const messages = messagesOf(
		readFileSync( 'languages/vitrin-sv_SE.po', 'utf8' )
	);
	assert.ok( rows.length > 10 );
	for ( const [ , english, swedish, wrong ] of rows ) {
		const texts = messages
			.filter( ( { msgid } ) => msgid.toLowerCase().includes( english ) )
			// A plugin's name is not translated.
			.map( ( { msgstr } ) =>
				msgstr.join().replace( 'Variation Swatches', '' ).toLowerCase()
			);
		assert.ok(
			texts.some( ( text ) => text.includes( swedish.slice( 0, -1 ) ) ),
			swedish
		);
		assert.deepEqual(
			texts.filter( ( text ) => text.includes( wrong ) ),
			[]
		);
	}
} );

test( 'Swedish is complete', () => {
	assert.deepEqual(
		problemsIn(
			readFileSync( 'languages/vitrin-sv_SE.po', 'utf8' ),
			template
		),
		[]
	);
} );

test( 'a missing, fuzzy or broken translation is found', () => {
	const source = [ 'A', 'B', 'C', '%s left' ]
		.map( ( id ) => `msgid "${ id }"\nmsgstr ""\n` )
		.join( '\n' );
	const catalogue =
		'msgid "A"\nmsgstr ""\n\n#, fuzzy\nmsgid "B"\nmsgstr "b"\n\nmsgid "%s left"\nmsgstr "kvar"\n';

	assert.deepEqual( problemsIn( catalogue, source ), [
		'missing: A',
		'fuzzy: B',
		'missing: C',
		'wrong placeholders: %s left',
	] );
} );
