import {
	InspectorControls,
	useBlockProps,
	useInnerBlocksProps,
} from '@wordpress/block-editor';
import { __, _x } from '@wordpress/i18n';
import { Select } from '../../src/editor/fields';
import { Panel } from '../../src/editor/Panel';
import type { EditProps } from '../../src/editor/register-block';

type Attributes = { behaviour: string; transparent: string; tone: string };

const TEMPLATE = [ [ 'core/site-title', { level: 0 } ], [ 'vitrin/menu' ] ];

export function Edit( of: EditProps< Attributes > ) {
	const row = useInnerBlocksProps(
		{ className: 'vitrin-header__row' },
		{ template: TEMPLATE, orientation: 'horizontal' }
	);

	return (
		<div { ...useBlockProps( { className: 'vitrin-header' } ) }>
			<InspectorControls>
				<Panel title={ __( 'Settings', 'vitrin' ) }>
					<Select
						of={ of }
						name="behaviour"
						label={ __( 'On scrolling', 'vitrin' ) }
						options={ [
							[ 'sticky', __( 'Stays in view', 'vitrin' ) ],
							[
								'reveal',
								__( 'Comes back on scrolling up', 'vitrin' ),
							],
							[ 'static', __( 'Scrolls away', 'vitrin' ) ],
						] }
					/>
					<Select
						of={ of }
						name="transparent"
						label={ __( 'Transparent', 'vitrin' ) }
						help={ __(
							'It then lies over the top of the page, which should be an image.',
							'vitrin'
						) }
						options={ [
							[ 'never', __( 'Never', 'vitrin' ) ],
							[ 'front', __( 'On the front page', 'vitrin' ) ],
							[ 'always', __( 'Always', 'vitrin' ) ],
						] }
					/>
					{ of.attributes.transparent !== 'never' && (
						<Select
							of={ of }
							name="tone"
							label={ __( 'Text over the image', 'vitrin' ) }
							options={ [
								[
									'light',
									_x( 'Light', 'a colour scheme', 'vitrin' ),
								],
								[
									'dark',
									_x( 'Dark', 'a colour scheme', 'vitrin' ),
								],
							] }
						/>
					) }
				</Panel>
			</InspectorControls>
			<div { ...row } />
		</div>
	);
}
