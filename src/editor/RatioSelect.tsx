import { __ } from '@wordpress/i18n';
import { Select } from './fields';
import type { Binding } from './fields';

const RATIOS = [ '2/3', '3/4', '4/5', '1/1', '4/3', '16/9' ];

export function RatioSelect( {
	usual,
	...of
}: Binding< { imageRatio: string } > & {
	/** The name of the choice that sets none. */
	usual?: string;
} ) {
	return (
		<Select
			of={ of }
			name="imageRatio"
			label={ __( 'Image ratio', 'vitrin' ) }
			options={ [
				...( usual ? [ [ '', usual ] as [ string, string ] ] : [] ),
				...RATIOS.map( ( ratio ): [ string, string ] => [
					ratio,
					ratio.replace( '/', ':' ),
				] ),
				[ 'auto', __( 'As uploaded', 'vitrin' ) ],
			] }
		/>
	);
}
