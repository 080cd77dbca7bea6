import { createContext } from '@wordpress/element';
import type { Context } from 'react';

// Each block is a bundle of its own, and the menu and its panels must share one context.
const shared = window as { vitrinTopItems?: Context< string[] > };

/** The labels of the surrounding menu's top level. */
export const TopItems = ( shared.vitrinTopItems ??= createContext< string[] >(
	[]
) );
