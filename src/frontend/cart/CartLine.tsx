import { useDispatch, useSelect } from '@wordpress/data';
import { __, sprintf } from '@wordpress/i18n';
import type { Line } from '../../shared/cart';
import { formatQuantity, toLimits } from '../../shared/quantity';
import { cartStore } from '../../store/cart';
import { QuantityField } from '../quantity/QuantityField';
import { lineDetails } from './line-details';
import { useStrayFocus } from './use-stray-focus';

export function CartLine( { line }: { line: Line } ) {
	const { key, permalink, images, quantity_limits: limits } = line;
	const { name, price, total } = line.extensions.vitrin;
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
			className={ `vitrin-line${ isMoving ? ' vitrin-line--leaving' : '' }` }
			data-product-id={ line.id }
		>
			<div className="vitrin-line__image">
				{ images[ 0 ] && (
					<img
						src={ images[ 0 ].src }
						srcSet={ images[ 0 ].srcset || undefined }
						sizes="120px"
						alt=""
					/>
				) }
			</div>
			<div className="vitrin-line__text">
				<h3 className="vitrin-line__name">
					<a ref={ link } href={ permalink || undefined }>
						{ name }
					</a>
				</h3>
				{ lineDetails( line ).map( ( { label, value }, index ) => (
					<p key={ index } className="vitrin-line__detail">
						{ label ? `${ label }: ${ value }` : value }
					</p>
				) ) }
				{ price !== total && (
					<p className="vitrin-line__detail">{ price }</p>
				) }
				{ line.show_backorder_badge && (
					<p className="vitrin-line__detail">
						{ __( 'Available on backorder', 'vitrin' ) }
					</p>
				) }
			</div>
			<p
				className="vitrin-line__total vitrin-amount"
				aria-busy={ isUpdating }
			>
				{ total }
			</p>
			<div className="vitrin-line__controls">
				{ limits.editable ? (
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
			</div>
		</li>
	);
}
