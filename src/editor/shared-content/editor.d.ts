// WordPress provides these packages, and they are not installed for their types alone. These are the parts we use.
declare module '@wordpress/editor' {
	import type { ComponentType, ReactNode } from 'react';

	export const PluginDocumentSettingPanel: ComponentType< {
		name: string;
		title: string;
		children: ReactNode;
	} >;
}

declare module '@wordpress/core-data' {
	export function useEntityProp< Value >(
		kind: 'postType',
		name: string,
		property: string
	): [ Value | undefined, ( value: Value ) => void ];
}

declare module '@wordpress/plugins' {
	import type { ComponentType } from 'react';

	export function registerPlugin(
		name: string,
		settings: { render: ComponentType }
	): void;
}
