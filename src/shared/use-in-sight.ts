import { useEffect, useState } from '@wordpress/element';

export function useInSight( element: Element ): boolean {
	const [ isInSight, setIsInSight ] = useState( false );
	useEffect( () => {
		const observer = new IntersectionObserver( ( entries ) =>
			setIsInSight( !! entries.at( -1 )?.isIntersecting )
		);
		observer.observe( element );
		return () => observer.disconnect();
	}, [ element ] );
	return isInSight;
}
