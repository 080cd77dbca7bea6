import { useDispatch, useSelect } from '@wordpress/data';
import { __, sprintf } from '@wordpress/i18n';
import type { Line } from '../../shared/cart';
import { formatQuantity, toLimits } from '../../shared/quantity';
import { cartStore } from '../../store/cart';
import { QuantityField } from '../quantity/QuantityField';
import { LineDetails } from './LineDetails';
import { LineImage } from './LineImage';
import { LineParts } from './LineParts';
import { useStrayFocus } from './use-stray-focus';

export function CartLine( { line, parts }: { line: Line; parts: Line[] } ) {
	const { key, permalink, quantity_limits: limits } = line;
	const { name, price, total, className, editable, removable, partOf } =
		line.extensions.vitrin;
	const link = useStrayFocus< HTMLAnchorElement >();
	const { removeLine, setQuantity } = useDispatch( cartStore );
	const { quantity, isUpdating, isMoving } = useSelect(
		( select ) => ( {
			quantity: select( cartStore ).getQuantity( key ) ?? 0,
			isUpdating: select( cartStore ).isLineUpdating( key ),
			isMoving: select( cartStore ).isLineMoving( key ),
		} ),
		[ key ]
	);

	return (
		<li
			className={ [
				'vitrin-line',
				isMoving && 'vitrin-line--leaving',
				partOf && 'vitrin-line--extra',
				className,
			]
				.filter( Boolean )
				.join( ' ' ) }
			data-product-id={ line.id }
		>
			<LineImage line={ line } />
			<div className="vitrin-line__text">
				<h3 className="vitrin-line__name">
					<a ref={ link } href={ permalink || undefined }>
						{ name }
					</a>
				</h3>
				{ price !== total && (
					<p className="vitrin-line__detail vitrin-amount">
						{ price }
					</p>
				) }
				<LineDetails line={ line } />
			</div>
			<p
				className="vitrin-line__total vitrin-amount"
				aria-busy={ isUpdating }
			>
				{ total }
			</p>
			<div className="vitrin-line__controls">
				{ limits.editable && editable ? (
					<QuantityField
						value={ quantity }
						limits={ toLimits( {
							min: limits.minimum,
							max: limits.maximum,
							step: limits.multiple_of,
						} ) }
						productName={ name }
						onChange={ ( chosen ) => setQuantity( key, chosen ) }
					/>
				) : (
					<p className="vitrin-line__detail">
						{ sprintf(
							/* translators: %s: a quantity. */
							__( 'Quantity: %s', 'vitrin' ),
							formatQuantity( quantity )
						) }
					</p>
				) }
				{ removable && (
					<button
						type="button"
						className="vitrin-text-button"
						aria-label={ sprintf(
							/* translators: %s: a product's name. */
							__( 'Remove %s', 'vitrin' ),
							name
						) }
						aria-disabled={ isMoving }
						onClick={ () => removeLine( key ) }
					>
						{ __( 'Remove', 'vitrin' ) }
					</button>
				) }
			</div>
			<LineParts parts={ parts } of={ name } />
		</li>
	);
}
