// The package ships no types. These are the parts we use.
declare module '@wordpress/block-editor' {
	import type { ComponentType, HTMLAttributes, ReactNode } from 'react';

	export const InspectorControls: ComponentType< {
		group?: 'settings' | 'styles';
		children: ReactNode;
	} >;
	export function useBlockProps(
		props?: HTMLAttributes< HTMLDivElement >
	): HTMLAttributes< HTMLDivElement >;
	export const store: string;
}
