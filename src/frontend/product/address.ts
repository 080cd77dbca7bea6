/** A choice in the page's address, as WooCommerce writes it, so that a link opens on that variation. */
import type { Choice, Table } from '../../shared/variations';

// The field of a non-Latin attribute is percent-encoded already, and WooCommerce's links leave it so.
const spellings = ( field: string ) => [ field, decodeURIComponent( field ) ];

export function choiceIn( { attributes }: Table, address: string ): Choice {
	const { searchParams } = new URL( address, window.location.href );
	return attributes.map( ( { field, values } ) =>
		values.indexOf(
			spellings( field )
				.map( ( name ) => searchParams.get( name ) )
				.find( ( value ) => value !== null ) ?? ''
		)
	);
}

export function withChoice(
	{ attributes }: Table,
	choice: Choice,
	address: string
): string {
	const url = new URL( address, window.location.href );
	attributes.forEach( ( { field, values }, at ) => {
		spellings( field ).forEach( ( name ) =>
			url.searchParams.delete( name )
		);
		const value = values[ choice[ at ] ?? -1 ];
		if ( value !== undefined ) {
			url.searchParams.set( decodeURIComponent( field ), value );
		}
	} );
	return url.href;
}
