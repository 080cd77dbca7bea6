/** Changes to the shopper's own list that she can undo. */
import { dispatch, select } from '@wordpress/data';
import { __ } from '@wordpress/i18n';
import { compareStore } from '../../store/compare';
import { uiStore } from '../../store/ui';

/** Tells her if the change failed, and gives whether it went well. */
export function succeeded( fault: string ): boolean {
	if ( fault ) {
		dispatch( uiStore ).showNotice( { kind: 'error', text: fault } );
	}
	return ! fault;
}

export async function replaceOwn(
	ids: readonly number[],
	text: string
): Promise< boolean > {
	const before = select( compareStore ).getIds();
	const { replace } = dispatch( compareStore );
	const isDone = succeeded( await replace( ids ) );
	if ( isDone ) {
		dispatch( uiStore ).showNotice( {
			kind: 'success',
			text,
			...( before.length > 0 && {
				action: {
					label: __( 'Undo', 'vitrin' ),
					run: () => replace( before ).then( succeeded ),
				},
			} ),
		} );
	}
	return isDone;
}
