import { Button, Notice } from '@wordpress/components';
import { useCallback, useEffect, useState } from '@wordpress/element';
import { __, sprintf } from '@wordpress/i18n';
import { messageOf } from '../../../store/api/errors';
import { request } from '../../../store/api/request';

/** See `includes/shop/Search/IndexRoute.php`. */
type Status = {
	isReady: boolean;
	products: number;
	builtAt: string;
	progress: { done: number; total: number } | null;
};

function describe( { isReady, products, builtAt, progress }: Status ): string {
	if ( ! progress && isReady ) {
		return sprintf(
			/* translators: 1: a date and time. 2: a number. */
			__(
				'The index was built on %1$s. Products: %2$d. Changes are added as they are made.',
				'vitrin'
			),
			builtAt,
			products
		);
	}
	return isReady
		? __( 'Rebuilding. The old index serves until it is done.', 'vitrin' )
		: __(
				'Until the index has been built, lists have no filters, and WooCommerce’s own search serves.',
				'vitrin'
			);
}

export function SearchIndex() {
	const [ status, setStatus ] = useState< Status >();
	const [ error, setError ] = useState( '' );

	const ask = useCallback( ( data?: { restart: boolean } ) => {
		setError( '' );
		request< Status >( {
			path: '/vitrin/v1/search-index',
			method: data ? 'POST' : 'GET',
			data,
			locale: 'user',
		} ).then( setStatus, ( thrown ) => setError( messageOf( thrown ) ) );
	}, [] );

	useEffect( () => ask(), [ ask ] );
	useEffect( () => {
		if ( status?.progress ) {
			ask( { restart: false } );
		}
	}, [ status, ask ] );

	return (
		<div className="vitrin-settings__index">
			<p role="status">{ status && describe( status ) }</p>
			{ status?.progress && (
				<progress
					aria-label={ __( 'Building the search index', 'vitrin' ) }
					value={ status.progress.done }
					max={ status.progress.total }
				/>
			) }
			{ error && (
				<Notice status="error" isDismissible={ false }>
					{ error }
				</Notice>
			) }
			<Button
				__next40pxDefaultSize
				variant="secondary"
				disabled={ !! status?.progress && ! error }
				accessibleWhenDisabled
				onClick={ () => ask( { restart: true } ) }
			>
				{ __( 'Rebuild the search index', 'vitrin' ) }
			</Button>
		</div>
	);
}
