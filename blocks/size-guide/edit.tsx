import { InspectorControls } from '@wordpress/block-editor';
import { ExternalLink } from '@wordpress/components';
import { __ } from '@wordpress/i18n';
import { withCardProduct } from '../../src/editor/card/card-product';
import { Text, Toggle } from '../../src/editor/fields';
import { Hint } from '../../src/editor/Hint';
import { Panel } from '../../src/editor/Panel';
import { ProductField } from '../../src/editor/pickers/ProductField';
import { Preview } from '../../src/editor/Preview';
import type { EditProps } from '../../src/editor/register-block';

type Attributes = { productId?: number; label: string; besidePicker: boolean };

export function Edit( props: EditProps< Attributes > ) {
	return (
		<>
			<InspectorControls>
				<Panel title={ __( 'Settings', 'vitrin' ) }>
					<ExternalLink href="edit.php?post_type=vitrin_content">
						{ __( 'Write and assign size guides', 'vitrin' ) }
					</ExternalLink>
					<Text
						of={ props }
						name="label"
						label={ __( 'Link text', 'vitrin' ) }
						placeholder={ __( 'Size guide', 'vitrin' ) }
					/>
					<Toggle
						of={ props }
						name="besidePicker"
						label={ __( 'Move to the size picker', 'vitrin' ) }
						help={ __(
							'For a product without one, the link stays here.',
							'vitrin'
						) }
					/>
					<ProductField { ...props } />
				</Panel>
			</InspectorControls>
			<Preview
				name={ props.name }
				attributes={ withCardProduct( props ) }
				empty={
					<>
						<span className="vitrin-guide-link">
							{ props.attributes.label ||
								__( 'Size guide', 'vitrin' ) }
						</span>
						<Hint>
							{ __(
								'Shoppers see this on products that have a size guide. Write one under Products → Shared content.',
								'vitrin'
							) }
						</Hint>
					</>
				}
			/>
		</>
	);
}
