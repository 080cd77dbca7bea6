import { useEffect, useState } from '@wordpress/element';
import { addQueryArgs } from '@wordpress/url';
import { request } from '../../store/api/request';
import type { Source } from './source';

/** As `includes/storefront/Grids/PickNotes.php` gives it. A product that is sold out may still be listed. */
export type Note = { id: number; note: string; isListed: boolean };

const MOST = 100;

/** The notes on those of some products or categories that are hidden, sold out or empty. */
export function useNotes(
	kind: Source[ 'kind' ],
	ids: number[]
): Map< number, Note > {
	const [ known, setKnown ] = useState( new Map< number, Note | null >() );
	const unknown = [ ...new Set( ids ) ]
		.filter( ( id ) => ! known.has( id ) )
		.slice( 0, MOST )
		.join();

	useEffect( () => {
		if ( ! kind || ! unknown ) {
			return;
		}
		request< Note[] >( {
			path: addQueryArgs( '/vitrin/v1/picks', { [ kind ]: unknown } ),
			locale: 'user',
		} ).then(
			( notes ) =>
				setKnown(
					( old ) =>
						new Map< number, Note | null >( [
							...old,
							...unknown
								.split( ',' )
								.map(
									( id ) => [ Number( id ), null ] as const
								),
							...notes.map(
								( note ) => [ note.id, note ] as const
							),
						] )
				),
			// They are asked about again with the next pick or search.
			() => {}
		);
	}, [ kind, unknown ] );

	return new Map(
		ids.flatMap( ( id ) => {
			const note = known.get( id );
			return note ? [ [ id, note ] as const ] : [];
		} )
	);
}
