import { __, _x } from '@wordpress/i18n';
import type { ReactNode } from 'react';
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

const LAYOUTS = {
	grid: __( 'Grid', 'vitrin' ),
	list: __( 'List', 'vitrin' ),
	slider: _x( 'Slider', 'a layout that slides sideways', 'vitrin' ),
	masonry: __( 'Masonry', 'vitrin' ),
};

type Props = Binding< LayoutAttributes > & {
	layouts: ( keyof typeof LAYOUTS )[];
	children?: ReactNode;
};

/** A list's layout, and its columns. `includes/platform/Markup/GridColumns.php` has the same fallbacks. */
export function LayoutControls( { layouts, children, ...of }: Props ) {
	const { layout, columns, columnsTablet, autoplay } = of.attributes;
	const tablet = columnsTablet || Math.min( columns, 3 );

	return (
		<Panel title={ __( 'Layout', 'vitrin' ) }>
			<Select
				of={ of }
				name="layout"
				label={ __( 'Show as', 'vitrin' ) }
				options={ layouts.map( ( name ) => [ name, LAYOUTS[ name ] ] ) }
			/>
			{ children }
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
