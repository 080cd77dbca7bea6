/** What a picker searches in. */
import { addQueryArgs } from '@wordpress/url';
import { request } from '../../store/api/request';

export type Choice = { id: number; label: string };

export type Source = {
	search: ( text: string ) => Promise< Choice[] >;
	lookUp: ( ids: number[] ) => Promise< Choice[] >;
	/** What `use-notes.ts` asks about, where the shop may leave a pick out. */
	kind?: 'products' | 'categories';
};

export type Entry = { id: number; name: string; sku?: string };
export type Query = Record< string, unknown >;

export const PAGE_SIZE = 30;
const MAX_PAGE_SIZE = 100;

export const fromStoreApi = ( route: string, query: Query ) =>
	request< Entry[] >( {
		path: addQueryArgs( `/wc/store/v1/products${ route }`, query ),
		locale: 'user',
	} );

/** A textarea decodes entities and leaves what looks like a tag as text. */
function decode( html: string ): string {
	return Object.assign( document.createElement( 'textarea' ), {
		innerHTML: html,
	} ).value;
}

const toChoices = ( entries: Entry[] ) =>
	entries.map( ( { id, name, sku } ) => ( {
		id,
		label: decode( sku ? `${ name } (${ sku })` : name ),
	} ) );

export function source(
	find: ( query: Query ) => Promise< Entry[] >,
	kind?: Source[ 'kind' ]
): Source {
	return {
		kind,
		search: async ( search ) =>
			toChoices(
				await find( {
					...( search && { search } ),
					per_page: PAGE_SIZE,
				} )
			),
		lookUp: async ( include ) =>
			toChoices( await find( { include, per_page: MAX_PAGE_SIZE } ) ),
	};
}
