import { useDispatch, useSelect } from '@wordpress/data';
import { useEffect, useRef } from '@wordpress/element';
import { uiStore } from '../../store/ui';
import { Notices } from './Notices';

const SUCCESS_DURATION = 6000;

/**
 * Shows notices while no overlay is open. A confirmation goes away by itself, unless it is pointed at or
 * focused.
 */
export function Toast() {
	const ref = useRef< HTMLDivElement >( null );
	const { dismissNotice } = useDispatch( uiStore );
	const notice = useSelect( ( select ) => select( uiStore ).getNotice(), [] );
	const isActive = useSelect(
		( select ) => ! select( uiStore ).getTopOverlay(),
		[]
	);

	useEffect( () => {
		if ( notice?.kind !== 'success' ) {
			return;
		}
		const timer = setInterval( () => {
			if ( ! ref.current?.matches( ':hover, :focus-within' ) ) {
				dismissNotice();
			}
		}, SUCCESS_DURATION );
		return () => clearInterval( timer );
	}, [ notice, dismissNotice ] );

	return (
		<div ref={ ref } className="vitrin-toast">
			<Notices isActive={ isActive } />
		</div>
	);
}
