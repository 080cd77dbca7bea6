// The package ships no types. These are the parts we use.
declare module '@wordpress/block-editor' {
	import type { ComponentType, HTMLAttributes, ReactNode, Ref } from 'react';

	export const InspectorControls: ComponentType< {
		group?: 'settings' | 'styles';
		children: ReactNode;
	} >;
	type Props = HTMLAttributes< HTMLDivElement > & {
		ref?: Ref< HTMLDivElement >;
	};

	export const BlockContextProvider: ComponentType< {
		value: object;
		children: ReactNode;
	} >;
	export const InnerBlocks: { Content: ComponentType };
	export function useBlockProps(
		props?: Props & { [ data: `data-${ string }` ]: string }
	): Props;
	export function useInnerBlocksProps(
		props: Props,
		options?: {
			template?: unknown[];
			orientation?: 'horizontal';
			renderAppender?: false;
		}
	): Props;
	export const store: string;
}
