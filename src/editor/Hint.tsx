import type { ReactNode } from 'react';

/** A note on the canvas, for the editor's eyes only. */
export function Hint( { children }: { children: ReactNode } ) {
	return (
		<div className="vitrin-hint" role="note">
			{ children }
		</div>
	);
}
