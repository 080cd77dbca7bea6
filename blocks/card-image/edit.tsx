import { useBlockProps, useInnerBlocksProps } from '@wordpress/block-editor';
import { Disabled } from '@wordpress/components';
import { RawHTML } from '@wordpress/element';
import { __ } from '@wordpress/i18n';
import { withCardProduct } from '../../src/editor/card/card-product';
import { CardPartControls } from '../../src/editor/card/CardPartEdit';
import { Toggle } from '../../src/editor/fields';
import { insideOf, useRendered } from '../../src/editor/Preview';
import { RatioSelect } from '../../src/editor/RatioSelect';
import type { EditProps } from '../../src/editor/register-block';

export function Edit(
	props: EditProps< {
		productId?: number;
		imageRatio: string;
		showHoverImage: boolean;
	} >
) {
	const { html } = useRendered( props.name, withCardProduct( props ) );
	const overlay = useInnerBlocksProps( {
		className: 'vitrin-card__overlay',
	} );

	return (
		<div { ...useBlockProps() }>
			<CardPartControls { ...props }>
				<RatioSelect
					{ ...props }
					usual={ __( 'As the grid', 'vitrin' ) }
				/>
				<Toggle
					of={ props }
					name="showHoverImage"
					label={ __( 'Second image on hover', 'vitrin' ) }
				/>
			</CardPartControls>
			<Disabled className="vitrin-card__sample">
				<RawHTML>{ insideOf( html ?? '' ) }</RawHTML>
			</Disabled>
			<div { ...overlay } />
		</div>
	);
}
