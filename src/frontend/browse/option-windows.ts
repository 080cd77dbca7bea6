/**
 * What the shopper has asked to see of the lists that the page has only a part of: see
 * `includes/storefront/Filters/OptionWindow.php`. Every request for the filters carries it.
 */

export const WINDOW_FIELDS = '[name^=vitrin-options]';

const asked = new Map< string, string >();

/** Takes a search field's text, or the length that a button asks for. */
export function askFor( { name, value }: { name: string; value: string } ) {
	asked.set( name, value );
	// A new search starts with a short list again.
	if ( name.endsWith( '[search]' ) ) {
		asked.delete( name.replace( /search]$/, 'found]' ) );
	}
}

export const windowParams = () =>
	Object.fromEntries( [ ...asked ].filter( ( [ , value ] ) => value ) );

// The page may have been made for an address that asked already.
document
	.querySelectorAll< HTMLInputElement >( `input${ WINDOW_FIELDS }` )
	.forEach( askFor );
