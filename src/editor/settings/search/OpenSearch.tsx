import { Button, Notice, TextControl } from '@wordpress/components';
import { useState } from '@wordpress/element';
import { __ } from '@wordpress/i18n';
import type { KeyboardEvent } from 'react';
import { messageOf } from '../../../store/api/errors';
import { request } from '../../../store/api/request';
import { MODERN } from '../../fields';
import { Problem } from './Problem';
import { useRoute } from './use-route';

/** See `includes/shop/OpenSearch/ConnectionRoute.php`. */
type Saved = {
	url: string;
	user: string;
	hasPassword: boolean;
	isFixed: boolean;
	status: { isWell: boolean; text: string } | null;
};

type Fields = { url: string; user: string; password: string };

const PATH = '/vitrin/v1/opensearch';

export function OpenSearch() {
	const { reply: saved, set, error } = useRoute< Saved >( PATH );
	const [ edits, setEdits ] = useState< Partial< Fields > >( {} );
	const [ isBusy, setIsBusy ] = useState( false );
	const [ refusal, setRefusal ] = useState( '' );
	if ( ! saved ) {
		return <Problem text={ error } />;
	}
	const fields = { url: saved.url, user: saved.user, password: '', ...edits };

	async function connect() {
		setIsBusy( true );
		setRefusal( '' );
		try {
			set(
				await request< Saved >( {
					path: PATH,
					method: 'PUT',
					data: fields,
					locale: 'user',
				} )
			);
			setEdits( {} );
		} catch ( thrown ) {
			setRefusal( messageOf( thrown ) );
		}
		setIsBusy( false );
	}

	const bound = ( name: keyof Fields ) => ( {
		...MODERN,
		value: fields[ name ],
		disabled: saved.isFixed,
		onChange: ( value: string ) =>
			setEdits( { ...edits, [ name ]: value } ),
		// Enter would save the settings around it, and not these.
		onKeyDown( event: KeyboardEvent ) {
			if ( event.key === 'Enter' ) {
				event.preventDefault();
				connect();
			}
		},
	} );

	return (
		<details className="vitrin-settings__cluster" open={ !! saved.status }>
			<summary>
				{ __( 'OpenSearch, for very large shops', 'vitrin' ) }
			</summary>
			<div className="vitrin-settings__fields">
				<TextControl
					{ ...bound( 'url' ) }
					label={ __( 'Address of OpenSearch', 'vitrin' ) }
					help={
						saved.isFixed
							? __( 'It is set in wp-config.php.', 'vitrin' )
							: __(
									'Put commas between several nodes. Leave it empty to use only the database.',
									'vitrin'
								)
					}
				/>
				<TextControl
					{ ...bound( 'user' ) }
					label={ __( 'User name', 'vitrin' ) }
					autoComplete="off"
				/>
				<TextControl
					{ ...bound( 'password' ) }
					label={ __( 'Password', 'vitrin' ) }
					type="password"
					autoComplete="new-password"
					help={
						saved.hasPassword &&
						__(
							'One is saved. Type it again only if you change the address or the user.',
							'vitrin'
						)
					}
				/>
				<div role="status">
					{ saved.status && ! refusal && (
						<Notice
							status={
								saved.status.isWell ? 'success' : 'warning'
							}
							isDismissible={ false }
							spokenMessage={ null }
						>
							{ saved.status.text }
						</Notice>
					) }
				</div>
				<Problem text={ refusal } />
				<Button
					__next40pxDefaultSize
					variant="secondary"
					isBusy={ isBusy }
					disabled={ isBusy }
					accessibleWhenDisabled
					onClick={ connect }
				>
					{ saved.isFixed
						? __( 'Test the connection', 'vitrin' )
						: __( 'Test and save the connection', 'vitrin' ) }
				</Button>
			</div>
		</details>
	);
}
