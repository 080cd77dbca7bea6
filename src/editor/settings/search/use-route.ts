import { useEffect, useState } from '@wordpress/element';
import { messageOf } from '../../../store/api/errors';
import { request } from '../../../store/api/request';

/** Reads one of the owner's routes once. `set` replaces what was read. */
export function useRoute< Reply >( path: string ) {
	const [ reply, set ] = useState< Reply >();
	const [ error, setError ] = useState( '' );

	useEffect( () => {
		request< Reply >( { path, locale: 'user' } ).then( set, ( thrown ) =>
			setError( messageOf( thrown ) )
		);
	}, [ path ] );

	return { reply, set, error };
}
