import { useSelect } from '@wordpress/data';
import { cartStore } from '../../store/cart';

/** The same markup as `blocks/free-shipping-bar/render.php`. The sentence says all, so the bar is decoration. */
export function FreeShippingBar( { showBar = true }: { showBar?: boolean } ) {
	const progress = useSelect(
		( select ) =>
			select( cartStore ).getCart()?.extensions.vitrin.freeShipping,
		[]
	);

	return progress ? (
		<div
			className={ `vitrin-shipping${ progress.reached ? ' vitrin-shipping--reached' : '' }` }
		>
			<p className="vitrin-shipping__message" aria-live="polite">
				{ progress.message }
			</p>
			{ showBar && (
				<div className="vitrin-shipping__track">
					<div
						className="vitrin-shipping__fill"
						style={ { inlineSize: `${ progress.percent }%` } }
					/>
				</div>
			) }
		</div>
	) : null;
}
