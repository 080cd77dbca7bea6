import { useEffect, useState } from '@wordpress/element';
import type { CSSProperties } from 'react';

export type Cell = { seconds: number; digits: number; label: string };

/** The clock is read anew at each tick, so the time is right after the tab has slept. */
function useSecondsLeft( ends: number ): number {
	const [ now, setNow ] = useState( () => Date.now() );
	useEffect( () => {
		if ( now >= ends ) {
			return;
		}
		const tick = () => setNow( Date.now() );
		const timer = setTimeout( tick, 1000 - ( now % 1000 ) );
		document.addEventListener( 'visibilitychange', tick );
		return () => {
			clearTimeout( timer );
			document.removeEventListener( 'visibilitychange', tick );
		};
	}, [ now, ends ] );
	return Math.max( 0, Math.ceil( ( ends - now ) / 1000 ) );
}

/** A countdown's figures, in the shop and in the editor. The largest unit holds all that is above it. */
export function TimeLeft( { ends, cells }: { ends: number; cells: Cell[] } ) {
	const left = useSecondsLeft( ends );

	return cells.map( ( { seconds, digits, label }, index ) => (
		<span key={ seconds } className="vitrin-countdown__cell">
			<span
				className="vitrin-countdown__number"
				style={ { '--vitrin-digits': digits } as CSSProperties }
			>
				{ String(
					Math.floor(
						( left % ( cells[ index - 1 ]?.seconds ?? Infinity ) ) /
							seconds
					)
				).padStart( 2, '0' ) }
			</span>
			<span className="vitrin-countdown__unit">{ label }</span>
		</span>
	) );
}
