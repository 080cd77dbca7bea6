import type { Detail, Line } from '../../shared/cart';
import { htmlToText } from '../../shared/html-to-text';

/** A line's chosen options, then what plugins have added to it, as text. */
export function lineDetails( line: Line ): Detail[] {
	return [
		...line.variation.map( ( { attribute, value } ) => ( {
			label: htmlToText( attribute ),
			value: htmlToText( value ),
		} ) ),
		...line.extensions.vitrin.details,
	].filter( ( { value } ) => value );
}
