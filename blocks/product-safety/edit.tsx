import { __ } from '@wordpress/i18n';
import { withCardProduct } from '../../src/editor/card/card-product';
import { CardPartControls } from '../../src/editor/card/CardPartEdit';
import { Text, Toggle } from '../../src/editor/fields';
import { Hint } from '../../src/editor/Hint';
import { Preview } from '../../src/editor/Preview';
import type { EditProps } from '../../src/editor/register-block';

type Attributes = {
	productId?: number;
	heading: string;
	collapsed: boolean;
	showIdentity: boolean;
};

export function Edit( props: EditProps< Attributes > ) {
	const usual = __( 'Product safety', 'vitrin' );
	const parts = [
		__( 'Manufacturer', 'vitrin' ),
		__( 'Responsible person in the EU', 'vitrin' ),
	];

	return (
		<>
			<CardPartControls { ...props }>
				<Text
					of={ props }
					name="heading"
					label={ __( 'Heading', 'vitrin' ) }
					placeholder={ usual }
				/>
				<Toggle
					of={ props }
					name="collapsed"
					label={ __( 'Closed at first', 'vitrin' ) }
					help={ __(
						'The law asks that warnings are clearly visible.',
						'vitrin'
					) }
				/>
				<Toggle
					of={ props }
					name="showIdentity"
					label={ __( 'Name, model, SKU and GTIN', 'vitrin' ) }
				/>
			</CardPartControls>
			<Preview
				name={ props.name }
				attributes={ withCardProduct( props ) }
				empty={
					<>
						<details open={ ! props.attributes.collapsed }>
							<summary>
								<h2>{ props.attributes.heading || usual }</h2>
							</summary>
							<dl className="vitrin-safety">
								{ parts.map( ( part ) => (
									<div key={ part }>
										<dt>{ part }</dt>
										<dd>…</dd>
									</div>
								) ) }
							</dl>
						</details>
						<Hint>
							{ __(
								'Shoppers see this once the product or its brand has safety information.',
								'vitrin'
							) }
						</Hint>
					</>
				}
			/>
		</>
	);
}
