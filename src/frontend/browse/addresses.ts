/** A state of the filters is its address. */

type Field = HTMLInputElement | HTMLSelectElement;

const parse = ( address: string ) => new URL( address, window.location.href );
const print = ( { pathname, search }: URL ) =>
	pathname + search.replaceAll( '%2C', ',' );

/** The address with one field's change made to it. */
export function withChange( address: string, field: Field ): string {
	const url = parse( address );
	const params = url.searchParams;
	const name = field.name.replace( /\[\]$/, '' );
	let values = [ field.value.trim() ];

	if ( field instanceof HTMLInputElement && field.type === 'checkbox' ) {
		const others = ( params.get( name )?.split( ',' ) ?? [] ).filter(
			( value ) => value !== field.value
		);
		values = field.checked ? [ ...others, field.value ] : others;

		// Unless it is told otherwise, WooCommerce wants all of an attribute's terms.
		const { match } = field.dataset;
		if ( match && ! values.length ) {
			params.delete( match );
		} else if ( match && ! params.has( match ) ) {
			params.set( match, 'or' );
		}
	}

	if ( values.join( '' ) ) {
		params.set( name, values.join() );
	} else {
		params.delete( name );
	}
	return print( url );
}

/** What two addresses share when they are pages of the same list. */
export function stateOf( address: string ): string {
	const { searchParams } = parse( address );
	return JSON.stringify(
		[ ...searchParams ]
			.filter( ( [ name ] ) => ! /^(paged$|page-)/.test( name ) )
			.sort()
	);
}

export const paramOf = ( address: string, name: string ) =>
	parse( address ).searchParams.get( name ) ?? '';
