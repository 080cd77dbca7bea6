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
			for ( let total = 0, isDone = false; ! isDone; ) {
				const batch = await request< {
					imported: number;
					isDone: boolean;
				} >( {
					path: '/vitrin/v1/wishlist/import',
					method: 'POST',
					locale: 'user',
				} );
				total += batch.imported;
				isDone = batch.isDone;
				setMessage(
					sprintf(
						/* translators: %d: a number. */
						__( 'Saved products imported: %d', 'vitrin' ),
						total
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
