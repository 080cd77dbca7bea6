import { Button } from '@wordpress/components';
import { useState } from '@wordpress/element';
import { __, sprintf } from '@wordpress/i18n';
import { messageOf } from '../../store/api/errors';
import { request } from '../../store/api/request';

export function YithImport() {
	const [ isBusy, setIsBusy ] = useState( false );
	const [ message, setMessage ] = useState( '' );

	async function run() {
		setIsBusy( true );
		try {
			let [ imported, skipped, isDone ] = [ 0, 0, false ];
			while ( ! isDone ) {
				const batch = await request< {
					imported: number;
					skipped: number;
					isDone: boolean;
				} >( {
					path: '/vitrin/v1/wishlist/import',
					method: 'POST',
					locale: 'user',
				} );
				imported += batch.imported;
				skipped += batch.skipped;
				isDone = batch.isDone;
				setMessage(
					skipped
						? sprintf(
								/* translators: 1: how many were imported. 2: how many were not. */
								__(
									'Saved products imported: %1$d. Left out, because a wishlist was full: %2$d',
									'vitrin'
								),
								imported,
								skipped
							)
						: sprintf(
								/* translators: %d: a number. */
								__( 'Saved products imported: %d', 'vitrin' ),
								imported
							)
				);
			}
		} catch ( error ) {
			setMessage( messageOf( error ) );
		}
		setIsBusy( false );
	}

	return (
		<div className="vitrin-settings__index">
			<Button
				__next40pxDefaultSize
				variant="secondary"
				isBusy={ isBusy }
				disabled={ isBusy }
				accessibleWhenDisabled
				onClick={ run }
			>
				{ __( 'Import from YITH Wishlist', 'vitrin' ) }
			</Button>
			<p role="status">{ message }</p>
		</div>
	);
}
