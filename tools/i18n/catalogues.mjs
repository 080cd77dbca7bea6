import { filesIn } from '../setup/fingerprint.mjs';
import { keyOf, messagesOf } from './template.mjs';

/** @return {{ file: string, locale: string }[]} The .po files of the checkout. */
export function catalogues() {
	return filesIn( 'languages' ).flatMap( ( file ) => {
		const locale = /vitrin-(\w+)\.po$/.exec( file )?.[ 1 ];
		return locale ? [ { file, locale } ] : [];
	} );
}

/** @param {import('./template.mjs').Message} message */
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
