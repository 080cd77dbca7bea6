import { __ } from '@wordpress/i18n';
import { Select, Toggle } from '../../src/editor/fields';
import { ProductBlockEdit } from '../../src/editor/ProductBlockEdit';
import type { EditProps } from '../../src/editor/register-block';

type Attributes = { layout: string; openFirst: boolean };

export function Edit( props: EditProps< Attributes > ) {
	return (
		<ProductBlockEdit { ...props }>
			<Select
				of={ props }
				name="layout"
				label={ __( 'Show as', 'vitrin' ) }
				options={ [
					[ 'tabs', __( 'Tabs', 'vitrin' ) ],
					[ 'accordion', __( 'Accordion', 'vitrin' ) ],
				] }
			/>
			{ props.attributes.layout === 'accordion' && (
				<Toggle
					of={ props }
					name="openFirst"
					label={ __(
						'Start with the first section open',
						'vitrin'
					) }
				/>
			) }
			<p>
				{ __(
					'On a page that has the Reviews block, shoppers get no reviews tab.',
					'vitrin'
				) }
			</p>
		</ProductBlockEdit>
	);
}
