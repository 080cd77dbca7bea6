import { createRoot } from '@wordpress/element';
import type { ReactNode } from 'react';

/** Renders into an element, by default a new one at the end of the page, clear of any header's styles. */
export function renderIsland( node: ReactNode, element?: HTMLElement ): void {
	createRoot(
		element ?? document.body.appendChild( document.createElement( 'div' ) )
	).render( node );
}
