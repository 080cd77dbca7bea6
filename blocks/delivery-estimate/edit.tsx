import { InspectorControls } from '@wordpress/block-editor';
import { ExternalLink } from '@wordpress/components';
import { __, sprintf } from '@wordpress/i18n';
import { withCardProduct } from '../../src/editor/card/card-product';
import { Hint } from '../../src/editor/Hint';
import { Panel } from '../../src/editor/Panel';
import { ProductField } from '../../src/editor/pickers/ProductField';
import { Preview } from '../../src/editor/Preview';
import type { EditProps } from '../../src/editor/register-block';

export function Edit( props: EditProps< { productId?: number } > ) {
	return (
		<>
			<InspectorControls>
				<Panel title={ __( 'Settings', 'vitrin' ) }>
					<ExternalLink href="options-general.php?page=vitrin">
						{ __( 'Set the delivery times', 'vitrin' ) }
					</ExternalLink>
					<ProductField { ...props } />
				</Panel>
			</InspectorControls>
			<Preview
				name={ props.name }
				attributes={ withCardProduct( props ) }
				empty={
					<>
						<div>
							{ sprintf(
								/* translators: %s: a date, or two with a dash between them. */
								__( 'Estimated delivery %s', 'vitrin' ),
								'…'
							) }
						</div>
						<Hint>
							{ __(
								'Shoppers see this once you have set the days in transit under Settings → Vitrin, on products that can be bought and shipped.',
								'vitrin'
							) }
						</Hint>
					</>
				}
			/>
		</>
	);
}
