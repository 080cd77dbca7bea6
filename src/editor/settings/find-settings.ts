import type { ScreenData } from './types';

const fold = ( text: string ) =>
	text.toLowerCase().normalize( 'NFD' ).replace( /\p{M}/gu, '' );

/** The groups, with the settings that have every word somewhere in their name, wording or group's title. */
export function findSettings(
	groups: ScreenData[ 'groups' ],
	query: string
): ScreenData[ 'groups' ] {
	const words = fold( query ).split( /\s+/ );

	return groups.flatMap( ( { title, fields } ) => {
		const found = Object.entries( fields ).filter(
			( [ name, { label, help, options = {} } ] ) => {
				const text = fold(
					[
						title,
						name,
						label,
						help,
						...Object.values( options ),
					].join( ' ' )
				);
				return words.every( ( word ) => text.includes( word ) );
			}
		);
		return found.length
			? { title, fields: Object.fromEntries( found ) }
			: [];
	} );
}
