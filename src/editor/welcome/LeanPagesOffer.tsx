import { Notice, ToggleControl } from '@wordpress/components';
import { useState } from '@wordpress/element';
import { __ } from '@wordpress/i18n';
import { ApiError, messageOf } from '../../store/api/errors';
import { request } from '../../store/api/request';

async function save( isOn: boolean ) {
	const reply = await request< { lean_pages?: boolean } | null >( {
		path: '/vitrin/v1/settings',
		method: 'PUT',
		data: { lean_pages: isOn },
		locale: 'user',
	} );
	if ( reply?.lean_pages !== isOn ) {
		throw new ApiError( 'unknown_error' );
	}
}

/** A switch of its own rather than a part, since it changes no look and nobody should get it without choosing to. */
export function LeanPagesOffer( { wasOn }: { wasOn: boolean } ) {
	const [ isOn, setIsOn ] = useState( wasOn );
	const [ isBusy, setIsBusy ] = useState( false );
	const [ result, setResult ] = useState< {
		status: 'success' | 'error';
		text: string;
	} | null >( null );

	async function change( isWanted: boolean ) {
		// Disabling the switch instead would take the focus from it.
		if ( isBusy ) {
			return;
		}
		setIsBusy( true );
		setIsOn( isWanted );
		setResult( null );
		try {
			await save( isWanted );
			setResult( {
				status: 'success',
				text: __(
					'Saved. If your site has a page cache, purge it to show the change.',
					'vitrin'
				),
			} );
		} catch ( error ) {
			setIsOn( ! isWanted );
			setResult( { status: 'error', text: messageOf( error ) } );
		}
		setIsBusy( false );
	}

	return (
		<div className="vitrin-welcome__offer" aria-busy={ isBusy }>
			<ToggleControl
				__nextHasNoMarginBottom
				label={ __( 'Lean pages', 'vitrin' ) }
				help={ __(
					'Leaves out jQuery and WooCommerce’s classic scripts and styles wherever nothing on the page needs them. The cart, checkout and account pages always keep them.',
					'vitrin'
				) }
				checked={ isOn }
				onChange={ change }
			/>
			{ result && (
				<Notice status={ result.status } isDismissible={ false }>
					{ result.text }
				</Notice>
			) }
		</div>
	);
}
