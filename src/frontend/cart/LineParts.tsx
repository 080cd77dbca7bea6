import { __, sprintf } from '@wordpress/i18n';
import type { Line } from '../../shared/cart';
import { formatQuantity } from '../../shared/quantity';
import { LineDetails } from './LineDetails';
import { LineImage } from './LineImage';

/** What a bundle holds. The parts have no price or controls of their own, since the bundle's stand for them. */
export function LineParts( { parts, of }: { parts: Line[]; of: string } ) {
	return parts.length ? (
		<ul
			className="vitrin-line__parts"
			aria-label={ sprintf(
				/* translators: %s: the name of a bundle of products. */
				__( 'Included in %s', 'vitrin' ),
				of
			) }
		>
			{ parts.map( ( part ) => (
				<li
					key={ part.key }
					className={ `vitrin-line__part ${ part.extensions.vitrin.className }` }
					data-product-id={ part.id }
				>
					<LineImage line={ part } />
					<div>
						<p>{ `${ formatQuantity( part.quantity ) } × ${ part.extensions.vitrin.name }` }</p>
						<LineDetails line={ part } />
					</div>
				</li>
			) ) }
		</ul>
	) : null;
}
