/** Collects every translatable string of PHP, TypeScript and block.json. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { GettextExtractor, JsExtractors } from 'gettext-extractor';
import { po } from 'gettext-parser';
import { filesIn } from '../setup/fingerprint.mjs';
import { ROOT } from '../setup/paths.mjs';
import { run } from '../setup/process.mjs';
import { messagesOf } from './catalogues.mjs';

/** @typedef {import('gettext-parser').GetTextTranslation} Message */

const FILES = [ 'plugin.php', 'blocks', 'includes', 'src', 'templates' ];
const PHP_KEYWORDS = [
	'__',
	'_e',
	'esc_html__',
	'esc_html_e',
	'esc_attr__',
	'esc_attr_e',
	'_x:1,2c',
	'esc_html_x:1,2c',
	'esc_attr_x:1,2c',
	'_n:1,2',
	'_nx:1,2,4c',
];
const JS_KEYWORDS = {
	__: { text: 0 },
	_x: { text: 0, context: 1 },
	_n: { text: 0, textPlural: 1 },
	_nx: { text: 0, textPlural: 1, context: 3 },
};

const read = ( /** @type {string} */ file ) =>
	readFileSync( join( ROOT, file ), 'utf8' );

/**
 * @param {string[]} files
 * @return {Promise< Message[] >} Their strings, and the plugin's header.
 */
async function fromPhp( files ) {
	const args = [
		'--language=PHP',
		'--from-code=UTF-8',
		'--add-comments=translators',
		'--add-location=file',
		'--output=-',
		'--keyword',
	];
	const keywords = PHP_KEYWORDS.map(
		( keyword ) => `--keyword=${ keyword }`
	);
	const output = await run( 'xgettext', [ ...args, ...keywords, ...files ], {
		quiet: true,
	} );
	const headers = [ 'Plugin Name', 'Description' ].map( ( header ) => ( {
		msgid:
			new RegExp( `${ header }: +(.+)` ).exec(
				read( 'plugin.php' )
			)?.[ 1 ] ?? '',
		msgstr: [ '' ],
		comments: {
			reference: 'plugin.php',
			extracted: `${ header } of the plugin`,
		},
	} ) );
	return [ ...headers, ...messagesOf( output ) ];
}

/** @param {string[]} files */
function fromTypeScript( files ) {
	const extractor = new GettextExtractor();
	const parser = extractor.createJsParser(
		Object.entries( JS_KEYWORDS ).map( ( [ name, positions ] ) =>
			JsExtractors.callExpression( name, {
				arguments: positions,
				comments: {
					otherLineLeading: true,
					sameLineLeading: true,
					regex: /^\s*(translators:.*)$/,
				},
			} )
		)
	);
	for ( const file of files ) {
		parser.parseString( read( file ), file );
	}
	return messagesOf(
		extractor.getPotString().replace( /^(#: .+):\d+$/gm, '$1' )
	);
}

/**
 * @param {string} file
 * @return {Message[]} The fields that WordPress translates, under its contexts.
 */
function fromBlockJson( file ) {
	/** @typedef {{ title?: string, description?: string, keywords?: string[] }} Described */
	/** @type {Described & { styles?: { label: string }[], variations?: Described[] }} */
	const block = JSON.parse( read( file ) );
	const described = (
		/** @type {Described} */ { title, description, keywords = [] },
		prefix = 'block'
	) => [
		[ `${ prefix } title`, title ],
		[ `${ prefix } description`, description ],
		...keywords.map( ( keyword ) => [ `${ prefix } keyword`, keyword ] ),
	];
	return [
		...described( block ),
		...( block.styles ?? [] ).map( ( { label } ) => [
			'block style label',
			label,
		] ),
		...( block.variations ?? [] ).flatMap( ( variation ) =>
			described( variation, 'block variation' )
		),
	].flatMap( ( [ msgctxt, msgid ] ) =>
		msgid
			? [
					{
						msgctxt,
						msgid,
						msgstr: [ '' ],
						comments: { reference: file },
					},
				]
			: []
	);
}

/** @return {Promise< string >} The content of vitrin.pot, as the source stands. */
export async function makeTemplate() {
	const files = FILES.flatMap( filesIn );
	const matching = ( /** @type {RegExp} */ pattern ) =>
		files.filter( ( file ) => pattern.test( file ) );
	/** @type {Record< string, Record< string, Message > >} */
	const translations = { '': {} };
	for ( const message of [
		...( await fromPhp( matching( /\.php$/ ) ) ),
		...fromTypeScript( matching( /(?<!\.d)\.tsx?$/ ) ),
		...matching( /\/block\.json$/ ).flatMap( fromBlockJson ),
	] ) {
		const context = ( translations[ message.msgctxt ?? '' ] ??= {} );
		const known = context[ message.msgid ]?.comments;
		const references =
			`${ known?.reference ?? '' } ${ message.comments?.reference }`
				.trim()
				.split( /\s+/ );
		context[ message.msgid ] = {
			...message,
			comments: {
				...message.comments,
				...known,
				reference: [ ...new Set( references ) ].sort().join( '\n' ),
			},
		};
	}
	const headers = {
		'Project-Id-Version': 'Vitrin',
		'MIME-Version': '1.0',
		'Content-Type': 'text/plain; charset=UTF-8',
		'Content-Transfer-Encoding': '8bit',
		'X-Domain': 'vitrin',
	};
	return (
		`${ po.compile( { charset: 'utf-8', headers, translations }, { foldLength: 0, sort: true } ) }`.trimEnd() +
		'\n'
	);
}
