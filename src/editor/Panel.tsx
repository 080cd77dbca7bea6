import { PanelBody } from '@wordpress/components';
import type { ReactNode } from 'react';

/** An inspector panel that spaces its controls. */
export function Panel( {
	title,
	children,
}: {
	title: string;
	children: ReactNode;
} ) {
	return (
		<PanelBody title={ title }>
			<div className="vitrin-controls">{ children }</div>
		</PanelBody>
	);
}
