import type { Line } from '../../shared/cart';
import { htmlToText } from '../../shared/html-to-text';

/** A line's chosen options, then what plugins have added to it, as text. */
export function lineDetails( line: Line ): { label: string; value: string }[] {
	return [
		...line.variation.map( ( { attribute, value } ) => [
			attribute,
			value,
		] ),
		...line.item_data
			.filter( ( { hidden } ) => ! hidden || hidden === '0' )
			.map( ( data ) => [
				data.key || data.name,
				data.display || data.value,
			] ),
	]
		.map( ( [ label = '', value = '' ] ) => ( {
			label: htmlToText( label ),
			value: htmlToText( value ),
		} ) )
		.filter( ( { value } ) => value );
}
