import { useDispatch, useSelect } from '@wordpress/data';
import { useId } from '@wordpress/element';
import { __, sprintf } from '@wordpress/i18n';
import type { Line } from '../../shared/cart';
import { cartStore } from '../../store/cart';
import { useStrayFocus } from './use-stray-focus';

export function RemovedLine( { line }: { line: Line } ) {
	const textId = useId();
	const button = useStrayFocus< HTMLButtonElement >();
	const { restoreLine } = useDispatch( cartStore );
	const isMoving = useSelect(
		( select ) => select( cartStore ).isLineMoving( line.key ),
		[ line.key ]
	);

	return (
		<li className="vitrin-removed-line">
			<p id={ textId }>
				{ sprintf(
					/* translators: %s: a product's name. */
					__( '“%s” was removed.', 'vitrin' ),
					line.extensions.vitrin.name
				) }
			</p>
			<button
				ref={ button }
				type="button"
				className="vitrin-text-button"
				aria-describedby={ textId }
				aria-disabled={ isMoving }
				onClick={ () => restoreLine( line.key ) }
			>
				{ __( 'Undo', 'vitrin' ) }
			</button>
		</li>
	);
}
