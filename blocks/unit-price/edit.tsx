import { __, _x, sprintf } from '@wordpress/i18n';
import { cardQuery, withCardProduct } from '../../src/editor/card/card-product';
import { CardPartControls } from '../../src/editor/card/CardPartEdit';
import { Hint } from '../../src/editor/Hint';
import { Preview } from '../../src/editor/Preview';
import type { EditProps } from '../../src/editor/register-block';

export function Edit( props: EditProps< { productId?: number } > ) {
	const query = cardQuery( props );
	const sample = sprintf(
		/* translators: 1: a price or a range of prices, 2: a unit, such as kg. */
		__( 'Unit price %1$s/%2$s', 'vitrin' ),
		'…',
		_x( 'kg', 'per kilogram, after a price and a slash', 'vitrin' )
	);

	return (
		<>
			<CardPartControls { ...props } />
			<Preview
				name={ props.name }
				attributes={ withCardProduct( props ) }
				query={ query }
				empty={
					query ? (
						<span className="vitrin-card__absent">{ sample }</span>
					) : (
						<>
							<div>{ sample }</div>
							<Hint>
								{ __(
									'Shoppers see this only on a product that has a content amount.',
									'vitrin'
								) }
							</Hint>
						</>
					)
				}
			/>
		</>
	);
}
