import type { CSSProperties } from 'react';

export type Cell = { seconds: number; digits: number; label: string };

type Props = {
	/** In milliseconds. */
	left: number;
	cells: Cell[];
};

/** A countdown's figures, in the shop and in the editor. The largest unit holds all that is above it. */
export function TimeLeft( { left, cells }: Props ) {
	const whole = Math.max( 0, Math.ceil( left / 1000 ) );

	return cells.map( ( { seconds, digits, label }, index ) => (
		<span key={ seconds } className="vitrin-countdown__cell">
			<span
				className="vitrin-countdown__number"
				style={ { '--vitrin-digits': digits } as CSSProperties }
			>
				{ String(
					Math.floor(
						( whole %
							( cells[ index - 1 ]?.seconds ?? Infinity ) ) /
							seconds
					)
				).padStart( 2, '0' ) }
			</span>
			<span className="vitrin-countdown__unit">{ label }</span>
		</span>
	) );
}
