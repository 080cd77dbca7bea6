/** Turns each .po file into what WordPress loads. */
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { parse, tokTypes } from 'acorn';
import { mo, po } from 'gettext-parser';
import { filesIn } from '../setup/fingerprint.mjs';
import { ROOT } from '../setup/paths.mjs';
import { catalogues, isFuzzy, keyOf, messagesOf } from './catalogues.mjs';

const LITERALS = [ tokTypes.string, tokTypes.template ];

/**
 * @param {string} file A built script.
 * @return {Set< string >} Its string literals, which tell the messages it needs.
 */
function literalsIn( file ) {
	const found = new Set();
	parse( readFileSync( join( ROOT, file ), 'utf8' ), {
		ecmaVersion: 'latest',
		onToken( token ) {
			if ( LITERALS.includes( token.type ) && 'value' in token ) {
				found.add( token.value );
			}
		},
	} );
	return found;
}

/**
 * WordPress prefers this form, which PHP's opcache keeps. A .mo file is parsed in every request.
 *
 * @param {ReturnType< typeof messagesOf >} messages
 * @param {string}                          pluralForms
 * @return {string} The content of a .l10n.php file.
 */
function asPhp( messages, pluralForms = '' ) {
	const quoted = ( /** @type {string} */ text ) =>
		`"${ text.replace( /["$\\]/g, '\\$&' ).replaceAll( '\0', '\\000' ) }"`;
	const rows = messages.map(
		( message ) =>
			`\t${ quoted( keyOf( message ) ) } => ${ quoted( message.msgstr.join( '\0' ) ) },\n`
	);
	return `<?php\nreturn [ 'plural-forms' => ${ quoted( pluralForms ) }, 'messages' => [\n${ rows.join( '' ) }] ];\n`;
}

export function compileTranslations() {
	for ( const file of filesIn( 'languages' ).filter( ( name ) =>
		/\.(mo|json|l10n\.php)$/.test( name )
	) ) {
		rmSync( join( ROOT, file ) );
	}
	const scripts = filesIn( 'build' )
		.filter( ( file ) => file.endsWith( '.js' ) )
		.map( ( file ) => ( { file, literals: literalsIn( file ) } ) )
		.filter( ( { literals } ) => literals.has( 'vitrin' ) );

	for ( const { file, locale } of catalogues() ) {
		const text = readFileSync( join( ROOT, file ), 'utf8' );
		const { charset, headers } = po.parse( text );
		const messages = messagesOf( text ).filter(
			( message ) =>
				! isFuzzy( message ) && ! message.msgstr.includes( '' )
		);
		const base = join( ROOT, 'languages', `vitrin-${ locale }` );

		/** @type {import('gettext-parser').GetTextTranslations['translations']} */
		const translations = {};
		for ( const message of messages ) {
			( translations[ message.msgctxt ?? '' ] ??= {} )[ message.msgid ] =
				message;
		}
		writeFileSync(
			`${ base }.mo`,
			mo.compile( { charset, headers, translations } )
		);
		writeFileSync(
			`${ base }.l10n.php`,
			asPhp( messages, headers[ 'Plural-Forms' ] )
		);

		for ( const script of scripts ) {
			const used = messages.filter( ( { msgid } ) =>
				script.literals.has( msgid )
			);
			const data = {
				'': {
					domain: 'messages',
					lang: locale,
					'plural-forms': headers[ 'Plural-Forms' ],
				},
				...Object.fromEntries(
					used.map( ( message ) => [
						keyOf( message ),
						message.msgstr,
					] )
				),
			};
			// WordPress finds the file by the script's handle. In the loader's config that compresses, as a hash would not.
			writeFileSync(
				`${ base }-vitrin-${ basename( script.file, '.js' ) }.json`,
				JSON.stringify( {
					domain: 'messages',
					locale_data: { messages: data },
				} )
			);
		}
	}
}
