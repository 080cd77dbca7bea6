import { InspectorControls, useBlockProps } from '@wordpress/block-editor';
import { RawHTML } from '@wordpress/element';
import { __, sprintf } from '@wordpress/i18n';
import { withCardProduct } from '../../src/editor/card/card-product';
import { Hint } from '../../src/editor/Hint';
import { Panel } from '../../src/editor/Panel';
import { ProductField } from '../../src/editor/pickers/ProductField';
import { useRendered } from '../../src/editor/Preview';
import type { EditProps } from '../../src/editor/register-block';

export function Edit( props: EditProps< { productId?: number } > ) {
	const { html } = useRendered( props.name, {
		productId: withCardProduct( props ).productId,
	} );
	const sentence = new window.DOMParser()
		.parseFromString( html ?? '', 'text/html' )
		.querySelector( '[data-shows]' )?.innerHTML;

	return (
		<div { ...useBlockProps() }>
			<InspectorControls>
				<Panel title={ __( 'Settings', 'vitrin' ) }>
					<ProductField { ...props } />
				</Panel>
			</InspectorControls>
			{ sentence ? (
				<RawHTML>{ sentence }</RawHTML>
			) : (
				<div>
					{ sprintf(
						/* translators: %s: a price. */
						__(
							'Lowest price in the 30 days before the sale: %s',
							'vitrin'
						),
						'…'
					) }
				</div>
			) }
			{ ! sentence && html !== undefined && (
				<Hint>
					{ __(
						'Shoppers see this only on a product that is on sale, and whose earlier prices are known.',
						'vitrin'
					) }
				</Hint>
			) }
		</div>
	);
}
