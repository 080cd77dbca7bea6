import type { ComponentProps } from 'react';
import { renderIsland } from '../runtime/render-island';
import { Overlay } from './Overlay';

type Props = Pick< ComponentProps< typeof Overlay >, 'id' | 'title' > & {
	className: string;
	placement?: 'side' | 'full';
};

/** An overlay for markup that the server has printed. Move that into the element that this returns. */
export function makeSidePanel( {
	className,
	placement = 'side',
	...props
}: Props ): HTMLElement {
	const slot = Object.assign( document.createElement( 'div' ), {
		className,
	} );

	renderIsland(
		<Overlay { ...props } placement={ placement }>
			<div
				style={ { display: 'contents' } }
				ref={ ( element ) => element?.append( slot ) }
			/>
		</Overlay>
	);
	return slot;
}
