import { useDispatch, useSelect } from '@wordpress/data';
import { __ } from '@wordpress/i18n';
import { compareStore } from '../../store/compare';
import { replaceOwn } from './changes';
import { isSame, slotOf, useTable } from './use-table';

/** The line above the table: that it is loading or has failed to, or that it is not the shopper's own list. */
export function Status( { block }: { block: HTMLElement } ) {
	const { own, linked } = useSelect(
		( select ) => ( {
			own: select( compareStore ).getIds(),
			linked: select( compareStore ).getLinked(),
		} ),
		[]
	);
	const { showLinked } = useDispatch( compareStore );
	const { error, isLoading, retry } = useTable(
		block,
		linked ?? own,
		! linked
	);

	const button = ( label: string, run: () => unknown ) => (
		<button
			type="button"
			className="vitrin-text-button"
			onClick={ () => {
				slotOf( block )?.focus( { preventScroll: true } );
				run();
			} }
		>
			{ label }
		</button>
	);

	async function adopt( ids: readonly number[] ) {
		const text = __( 'This is now your comparison.', 'vitrin' );
		if ( await replaceOwn( ids, text ) ) {
			showLinked( null );
		}
	}

	let message;
	if ( error ) {
		message = (
			<>
				{ error } { button( __( 'Try again', 'vitrin' ), retry ) }
			</>
		);
	} else if ( linked && ! isSame( linked, own ) ) {
		message = (
			<>
				{ linked.length > 0 && __( 'Opened from a link.', 'vitrin' ) }{ ' ' }
				{ linked.length > 0 &&
					button( __( 'Make it my list', 'vitrin' ), () =>
						adopt( linked )
					) }{ ' ' }
				{ own.length > 0 &&
					button( __( 'Show my list', 'vitrin' ), () =>
						showLinked( null )
					) }
			</>
		);
	} else if ( isLoading ) {
		message = __( 'Loading…', 'vitrin' );
	}

	return <p role="status">{ message }</p>;
}
