import { __, _x } from '@wordpress/i18n';
import { Select, Toggle } from '../../src/editor/fields';
import { RatioSelect } from '../../src/editor/RatioSelect';
import { ProductBlockEdit } from '../../src/editor/ProductBlockEdit';
import type { EditProps } from '../../src/editor/register-block';

type Attributes = {
	layout: string;
	thumbnails: string;
	imageRatio: string;
	sticky: string;
	zoom: boolean;
	lightbox: boolean;
};

export function Edit( props: EditProps< Attributes > ) {
	return (
		<ProductBlockEdit { ...props }>
			<Select
				of={ props }
				name="layout"
				label={ __( 'Layout', 'vitrin' ) }
				help={ __( 'On phones it is always a slider.', 'vitrin' ) }
				options={ [
					[
						'slider',
						_x(
							'Slider',
							'a layout that slides sideways',
							'vitrin'
						),
					],
					[
						'stacked',
						_x( 'Stacked', 'images below each other', 'vitrin' ),
					],
					[ 'grid', __( 'Grid', 'vitrin' ) ],
					[
						'showcase',
						__( 'Showcase: several side by side', 'vitrin' ),
					],
				] }
			/>
			{ props.attributes.layout === 'slider' && (
				<Select
					of={ props }
					name="thumbnails"
					label={ __( 'Thumbnails', 'vitrin' ) }
					options={ [
						[ 'below', __( 'Below', 'vitrin' ) ],
						[ 'beside', __( 'Beside', 'vitrin' ) ],
						[ 'none', __( 'None', 'vitrin' ) ],
					] }
				/>
			) }
			<RatioSelect { ...props } />
			<Select
				of={ props }
				name="sticky"
				label={ __( 'Stays in view while scrolling', 'vitrin' ) }
				help={ __( 'For a gallery in a Columns block.', 'vitrin' ) }
				options={ [
					[ 'none', __( 'None', 'vitrin' ) ],
					[ 'gallery', __( 'The gallery', 'vitrin' ) ],
					[ 'summary', __( 'The column beside it', 'vitrin' ) ],
				] }
			/>
			<Toggle
				of={ props }
				name="zoom"
				label={ __( 'Zoom on hover', 'vitrin' ) }
			/>
			<Toggle
				of={ props }
				name="lightbox"
				label={ __( 'Open a lightbox on click', 'vitrin' ) }
			/>
		</ProductBlockEdit>
	);
}
