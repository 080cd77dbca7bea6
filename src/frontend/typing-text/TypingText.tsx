import { useEffect, useMemo, useState } from '@wordpress/element';
import { useInSight } from '../../shared/use-in-sight';
import { charactersOf, nextStep } from './typist';
import type { Position, Settings } from './typist';

type Props = { element: Element; settings: Settings; isStill: boolean };

export function TypingText( { element, settings, isStill }: Props ) {
	const phrases = useMemo(
		() => settings.phrases.map( charactersOf ),
		[ settings ]
	);
	const [ position, setPosition ] = useState< Position >( {
		phrase: 0,
		length: phrases[ 0 ]?.length ?? 0,
		doing: 'starting',
	} );
	const step = useMemo(
		() =>
			nextStep(
				position,
				phrases.map( ( { length } ) => length ),
				settings
			),
		[ position, phrases, settings ]
	);
	const isMoving = useInSight( element ) && ! isStill;

	useEffect( () => {
		if ( isMoving && step ) {
			const timer = setTimeout(
				() => setPosition( step[ 1 ] ),
				step[ 0 ]
			);
			return () => clearTimeout( timer );
		}
	}, [ isMoving, step ] );

	const characters = phrases[ position.phrase ] ?? [];
	const shown = isStill ? characters.length : position.length;
	return (
		<>
			<span
				className={
					settings.cursor && step && ! isStill
						? 'vitrin-typing__cursor'
						: undefined
				}
			>
				{ characters.slice( 0, shown ).join( '' ) }
			</span>
			<span className="vitrin-typing__rest">
				{ characters.slice( shown ).join( '' ) }
			</span>
		</>
	);
}
