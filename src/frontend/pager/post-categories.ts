/** The category buttons of a post list. Each choice is a step in the browser's history. */
import { __ } from '@wordpress/i18n';
import { findList } from '../../store/api/fetch-list';
import { ListSwitcher } from './list-switcher';

const BUTTONS = '.vitrin-post-filters';

const switchers = new WeakMap< HTMLElement, ListSwitcher >();

const parse = ( address = '' ) => new URL( address, window.location.href );

/** A button's address is as old as the page, and other lists may have changed their parts of it since. */
function withOtherLists( address: string, key: string ): string {
	const url = parse( address );
	const now = parse().searchParams;
	for ( const name of [ ...url.searchParams.keys(), ...now.keys() ] ) {
		const owner = /^(?:category|page)-(\w+)$/.exec( name )?.[ 1 ];
		const value = now.get( name );
		if ( owner && owner !== key && value ) {
			url.searchParams.set( name, value );
		} else if ( owner && owner !== key ) {
			url.searchParams.delete( name );
		}
	}
	return url.pathname + url.search;
}

function switcherOf( buttons: HTMLElement ): ListSwitcher {
	const key = buttons.dataset.list ?? '';
	const stateOf = ( address?: string ) =>
		parse( address ).searchParams.get( `category-${ key }` ) ?? '';
	const renew = ( { dataset }: HTMLElement ) =>
		buttons.querySelectorAll( 'a' ).forEach( ( button ) => {
			button.ariaCurrent = `${ stateOf( button.href ) === stateOf( dataset.address ) }`;
		} );
	const failure = __( 'The content could not be loaded', 'vitrin' );

	const switcher =
		switchers.get( buttons ) ??
		new ListSwitcher(
			{ key, failure, stateOf, renew },
			findList( document, key )?.dataset.address ?? ''
		);
	switchers.set( buttons, switcher );
	return switcher;
}

export async function showCategory( link: HTMLElement ): Promise< void > {
	const buttons = link.closest< HTMLElement >( BUTTONS );
	if ( buttons ) {
		await switcherOf( buttons ).show(
			withOtherLists(
				link.getAttribute( 'href' ) ?? '',
				buttons.dataset.list ?? ''
			)
		);
	}
}

/** Back and Forward. */
export function followCategories(): void {
	document
		.querySelectorAll< HTMLElement >( BUTTONS )
		.forEach( ( buttons ) => switcherOf( buttons ).followHistory() );
}
