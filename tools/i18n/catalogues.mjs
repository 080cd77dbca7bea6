import { po } from 'gettext-parser';
import { filesIn } from '../setup/fingerprint.mjs';

/** @typedef {import('gettext-parser').GetTextTranslation} Message */

/**
 * @param {string} text A .po or .pot file.
 * @return {Message[]} Its messages, without the header.
 */
export function messagesOf( text ) {
	return Object.values( po.parse( text ).translations )
		.flatMap( ( context ) => Object.values( context ) )
		.filter( ( { msgid } ) => msgid );
}

/**
 * @param {Message} message
 * @return {string} What WordPress looks it up by.
 */
export const keyOf = ( { msgctxt, msgid } ) =>
	msgctxt ? `${ msgctxt }\u0004${ msgid }` : msgid;

/** @return {{ file: string, locale: string }[]} The .po files of the checkout. */
export function catalogues() {
	return filesIn( 'languages' ).flatMap( ( file ) => {
		const locale = /vitrin-(\w+)\.po$/.exec( file )?.[ 1 ];
		return locale ? [ { file, locale } ] : [];
	} );
}

/** @param {Message} message */
export const isFuzzy = ( message ) =>
	!! message.comments?.flag?.includes( 'fuzzy' );

/** @param {string} text */
const placeholders = ( text ) =>
	( text.match( /%(\d+\$)?[sd]/g ) ?? [] ).sort().join();

/**
 * @param {string} catalogue The content of a .po file.
 * @param {string} template  The content of the .pot file.
 * @return {string[]} What a translator still has to do.
 */
export function problemsIn( catalogue, template ) {
	const translated = new Map(
		messagesOf( catalogue ).map( ( message ) => [
			keyOf( message ),
			message,
		] )
	);
	return messagesOf( template ).flatMap( ( source ) => {
		const message = translated.get( keyOf( source ) );
		if (
			! message ||
			message.msgstr.length < source.msgstr.length ||
			message.msgstr.includes( '' )
		) {
			return [ `missing: ${ source.msgid }` ];
		}
		if ( isFuzzy( message ) ) {
			return [ `fuzzy: ${ source.msgid }` ];
		}
		const wanted = placeholders( source.msgid_plural ?? source.msgid );
		return message.msgstr.every(
			( text ) => placeholders( text ) === wanted
		)
			? []
			: [ `wrong placeholders: ${ source.msgid }` ];
	} );
}
