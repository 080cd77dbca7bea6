import { __ } from '@wordpress/i18n';
import type { Line } from '../../shared/cart';
import { lineDetails } from './line-details';

export function LineDetails( { line }: { line: Line } ) {
	return (
		<>
			{ lineDetails( line ).map( ( { label, value }, index ) => (
				<p key={ index } className="vitrin-line__detail">
					{ label ? `${ label }: ${ value }` : value }
				</p>
			) ) }
			{ line.show_backorder_badge && (
				<p className="vitrin-line__detail">
					{ __( 'Available on backorder', 'vitrin' ) }
				</p>
			) }
		</>
	);
}
