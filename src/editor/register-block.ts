import { registerBlockType } from '@wordpress/blocks';
import type { ComponentType, ReactElement } from 'react';

export type EditProps< Attributes > = {
	name: string;
	clientId: string;
	isSelected?: boolean;
	attributes: Attributes;
	context?: { postId?: number; postType?: string; 'vitrin/onCard'?: boolean };
	setAttributes: ( changes: Partial< Attributes > ) => void;
};

type Settings< Attributes > = {
	icon: ReactElement;
	edit: ComponentType< EditProps< Attributes > >;
	save?: ComponentType;
	variations?: object[];
	transforms?: object;
};

/** Inserts a list as wide as the product grid. A default in block.json would also widen the blocks that sites have stored. */
export const INSERTED_WIDE = [
	{
		name: 'wide',
		attributes: { align: 'wide' },
		isDefault: true,
		scope: [ 'inserter' ],
	},
];

/** The server has sent the rest of block.json, translated. */
export function registerBlock< Attributes >(
	name: string,
	settings: Settings< Attributes >
): void {
	// The package's types ask for what the server supplies.
	(
		registerBlockType as unknown as (
			name: string,
			settings: object
		) => void
	 )( name, settings );
}
