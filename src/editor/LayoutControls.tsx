import { __ } from '@wordpress/i18n';
import { Range, Select, Toggle } from './fields';
import type { Binding } from './fields';
import { Panel } from './Panel';

export type LayoutAttributes = {
	layout: string;
	columns: number;
	columnsTablet?: number;
	columnsMobile?: number;
	autoplay: boolean;
	autoplaySpeed: number;
	peek: boolean;
};

/** Grid or slider, and its columns. `includes/Markup/Columns.php` has the same fallbacks. */
export function LayoutControls( of: Binding< LayoutAttributes > ) {
	const { layout, columns, columnsTablet, autoplay } = of.attributes;
	const tablet = columnsTablet || Math.min( columns, 3 );

	return (
		<Panel title={ __( 'Layout', 'vitrin' ) }>
			<Select
				of={ of }
				name="layout"
				label={ __( 'Show as', 'vitrin' ) }
				options={ [
					[ 'grid', __( 'Grid', 'vitrin' ) ],
					[ 'slider', __( 'Slider', 'vitrin' ) ],
				] }
			/>
			<Range
				of={ of }
				name="columns"
				label={ __( 'Columns on desktops', 'vitrin' ) }
				min={ 1 }
				max={ 8 }
				fallback={ 4 }
			/>
			<Range
				of={ of }
				name="columnsTablet"
				label={ __( 'Columns on tablets', 'vitrin' ) }
				min={ 1 }
				max={ 4 }
				fallback={ tablet }
				allowReset
			/>
			<Range
				of={ of }
				name="columnsMobile"
				label={ __( 'Columns on phones', 'vitrin' ) }
				min={ 1 }
				max={ 3 }
				fallback={ Math.min( tablet, 2 ) }
				allowReset
			/>
			{ layout === 'slider' && (
				<>
					<Toggle
						of={ of }
						name="peek"
						label={ __(
							'Show the edges of neighbouring slides',
							'vitrin'
						) }
					/>
					<Toggle
						of={ of }
						name="autoplay"
						label={ __( 'Move automatically', 'vitrin' ) }
					/>
					{ autoplay && (
						<Range
							of={ of }
							name="autoplaySpeed"
							label={ __( 'Pause between moves (ms)', 'vitrin' ) }
							min={ 1000 }
							max={ 20000 }
							step={ 250 }
						/>
					) }
				</>
			) }
		</Panel>
	);
}
