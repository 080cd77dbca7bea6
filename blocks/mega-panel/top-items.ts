import { createContext } from '@wordpress/element';
import type { Context } from 'react';

/**
 * A top-level menu item, from `includes/storefront/Menu/MegaPanels.php`. `names` has every key and label that
 * a panel may have stored for it.
 */
export type TopItem = { label: string; key: string; names: string[] };

export type PanelAttributes = { item: string; itemKey: string };

// Each block is a bundle of its own, and the menu and its panels must share one context.
const shared = window as { vitrinTopItems?: Context< TopItem[] | undefined > };

/** The top level of the surrounding menu, once that has loaded. */
export const TopItems = ( shared.vitrinTopItems ??= createContext<
	TopItem[] | undefined
>( undefined ) );

export function itemOf(
	{ item, itemKey }: PanelAttributes,
	items: TopItem[]
): TopItem | undefined {
	const named = ( name: string ) =>
		items.find( ( { names } ) => names.includes( name ) );
	return named( itemKey ) ?? named( `label:${ item.trim().toLowerCase() }` );
}

export const placedUnder = ( top?: TopItem ): PanelAttributes => ( {
	item: top?.label ?? '',
	itemKey: top?.key ?? '',
} );
