import { __ } from '@wordpress/i18n';
import { Select } from './fields';
import type { Binding } from './fields';

const RATIOS = [ '2/3', '3/4', '4/5', '1/1', '4/3', '16/9' ];

export function RatioSelect( of: Binding< { imageRatio: string } > ) {
	return (
		<Select
			of={ of }
			name="imageRatio"
			label={ __( 'Image ratio', 'vitrin' ) }
			options={ [
				...RATIOS.map( ( ratio ): [ string, string ] => [
					ratio,
					ratio.replace( '/', ':' ),
				] ),
				[ 'auto', __( 'As uploaded', 'vitrin' ) ],
			] }
		/>
	);
}
