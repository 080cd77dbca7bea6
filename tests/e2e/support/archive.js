import { expect } from '@playwright/test';

export const PART = /vitrin-part=/;

export const cards = ( page ) => page.locator( '.vitrin-list .vitrin-card' );
export const listed = ( page ) =>
	cards( page ).evaluateAll( ( all ) =>
		all.map( ( { dataset } ) => dataset.productId )
	);
export const option = ( page, name ) =>
	page.getByRole( 'checkbox', { name: new RegExp( `^${ name }( \\d+)?$` ) } );
export const count = ( page ) => page.locator( '.vitrin-toolbar__count' );
export const more = ( page ) => page.getByRole( 'link', { name: 'Load more' } );

export async function browse( page, path ) {
	await page.goto( path );
	await page.evaluate( () => window.vitrin.load( 'browse' ) );
	// A reload would lose this.
	await page.evaluate( () => ( window.isSamePage = true ) );
}

export const settled = ( page ) =>
	expect( page.locator( '.vitrin-list' ) ).not.toHaveAttribute( 'aria-busy' );
