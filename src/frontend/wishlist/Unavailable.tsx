import { __, _n, sprintf } from '@wordpress/i18n';

type Props = {
	hidden: number;
	gone: number;
	/** Absent on a shared list, which the visitor cannot change. */
	onRemove?: () => void;
};

/** Accounts for the items that have no card. */
export function Unavailable( { hidden, gone, onRemove }: Props ) {
	return (
		<div className="vitrin-wishlist__unavailable" role="status">
			{ hidden > 0 && (
				<p>
					{ sprintf(
						/* translators: %d: a number. */
						_n(
							'%d saved product is not available right now. It shows here again when it is back.',
							'%d saved products are not available right now. They show here again when they are back.',
							hidden,
							'vitrin'
						),
						hidden
					) }{ ' ' }
					{ onRemove && (
						<button
							type="button"
							className="vitrin-text-button"
							onClick={ onRemove }
						>
							{ __( 'Remove unavailable products', 'vitrin' ) }
						</button>
					) }
				</p>
			) }
			{ gone > 0 && (
				<p>
					{ sprintf(
						/* translators: %d: a number. */
						_n(
							'%d saved product is no longer available in the shop.',
							'%d saved products are no longer available in the shop.',
							gone,
							'vitrin'
						),
						gone
					) }
				</p>
			) }
		</div>
	);
}
