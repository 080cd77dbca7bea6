import { useEffect, useState } from '@wordpress/element';
import { useInSight } from '../../shared/use-in-sight';

export type Settings = {
	value: number;
	decimals: number;
	duration: number;
	point: string;
	thousands: string;
};

/** With WordPress's separators, which are the final number's and not always the browser's. */
function format(
	number: number,
	{ decimals, point, thousands }: Settings
): string {
	const [ whole = '', fraction ] = number.toFixed( decimals ).split( '.' );
	return (
		whole.replace( /\B(?=(\d{3})+$)/g, thousands ) +
		( fraction ? point + fraction : '' )
	);
}

export function Counter( {
	element,
	...settings
}: Settings & { element: Element } ) {
	const { value, duration } = settings;
	const [ progress, setProgress ] = useState( 0 );
	const hasStarted = useInSight( element ) || progress > 0;

	useEffect( () => {
		if ( ! hasStarted ) {
			return;
		}
		const start = performance.now();
		let frame = window.requestAnimationFrame( function step() {
			const share = Math.min(
				1,
				( performance.now() - start ) / duration
			);
			setProgress( share );
			frame = share < 1 ? window.requestAnimationFrame( step ) : 0;
		} );
		return () => window.cancelAnimationFrame( frame );
	}, [ hasStarted, duration ] );

	const text = format( value * ( 1 - ( 1 - progress ) ** 3 ), settings );

	// A new element for each number, since text whose start moves counts as a layout shift.
	return (
		progress < 1 && (
			<span
				key={ text }
				className="vitrin-counter__running"
				aria-hidden="true"
			>
				{ text }
			</span>
		)
	);
}
