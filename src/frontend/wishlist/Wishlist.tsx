import { useDispatch, useSelect } from '@wordpress/data';
import { useEffect, useRef, useState } from '@wordpress/element';
import { __, sprintf } from '@wordpress/i18n';
import type { MouseEvent } from 'react';
import { closest } from '../../shared/clicks';
import { readConfig } from '../../shared/config';
import { uiStore } from '../../store/ui';
import { wishlistStore } from '../../store/wishlist';
import { ListActions, SHARED } from './ListActions';
import { useCards } from './use-cards';
import type { Card } from './use-cards';

export type Props = { shopUrl: string; shareUrl: string };

const sharedIds = new URLSearchParams( window.location.search )
	.get( SHARED )
	?.match( /\b[1-9]\d{0,14}\b/g )
	?.slice( 0, 500 )
	.map( Number );

export function Wishlist( { shopUrl, shareUrl }: Props ) {
	const items = useSelect(
		( select ) => select( wishlistStore ).getItems(),
		[]
	);
	const loadError = useSelect(
		( select ) => select( wishlistStore ).getLoadError(),
		[]
	);
	const { save, remove, refresh } = useDispatch( wishlistStore );
	const { showNotice } = useDispatch( uiStore );
	const [ removed, setRemoved ] = useState< Card >();
	const status = useRef< HTMLParagraphElement >( null );

	const ids = [ ...new Set( sharedIds ?? items?.map( ( { id } ) => id ) ) ];
	const { cards, isLoading, error, retry } = useCards( ids );
	const shown = ids.flatMap( ( id ) => cards[ id ] ?? [] );
	const fault = error || ( sharedIds || items ? '' : loadError );
	const isWaiting = ! fault && ( isLoading || ! ( sharedIds || items ) );

	function tell( text: string ) {
		if ( text ) {
			showNotice( { kind: 'error', text } );
			setRemoved( undefined );
		}
	}

	// The server leaves these out of a customer's list. A guest's count would go on including them.
	const gone =
		sharedIds || readConfig().wishlist?.isCustomer
			? ''
			: ids.filter( ( id ) => cards[ id ] === null ).join();
	useEffect( () => {
		if ( gone ) {
			remove( gone.split( ',' ).map( Number ) );
		}
	}, [ gone, remove ] );

	useEffect( () => {
		if ( removed ) {
			status.current?.querySelector( 'button' )?.focus();
		}
	}, [ removed ] );

	function onClick( { nativeEvent }: MouseEvent ) {
		const card =
			cards[
				Number(
					closest< HTMLButtonElement >(
						nativeEvent,
						'.vitrin-wishlist__remove'
					)?.value
				)
			];
		if ( card && ! sharedIds ) {
			setRemoved( card );
			remove( [ card.id ] ).then( tell );
		}
	}

	function undo( { id, productId }: Card ) {
		status.current?.focus();
		setRemoved( undefined );
		save( { id, productId } ).then( tell );
	}

	return (
		<>
			<p
				ref={ status }
				className="vitrin-wishlist__status"
				role="status"
				tabIndex={ -1 }
			>
				{ sharedIds &&
					__( 'This wishlist was shared with you.', 'vitrin' ) }
				{ fault }
				{ removed &&
					sprintf(
						/* translators: %s: a product's name. */
						__( '“%s” was removed.', 'vitrin' ),
						removed.name
					) }{ ' ' }
				{ removed && (
					<button
						type="button"
						className="vitrin-text-button"
						onClick={ () => undo( removed ) }
					>
						{ __( 'Undo', 'vitrin' ) }
					</button>
				) }
				{ fault && (
					<button
						type="button"
						className="vitrin-text-button"
						onClick={ () => ( error ? retry() : refresh() ) }
					>
						{ __( 'Try again', 'vitrin' ) }
					</button>
				) }
			</p>
			{ shown.length > 0 && (
				<>
					{ /* eslint-disable-next-line jsx-a11y/click-events-have-key-events, jsx-a11y/no-noninteractive-element-interactions -- It hears the buttons inside. */ }
					<ul
						className={ `vitrin-grid__items${ sharedIds ? ' vitrin-wishlist--shared' : '' }` }
						onClick={ onClick }
						dangerouslySetInnerHTML={ {
							__html: shown
								.map( ( { html } ) => html )
								.join( '' ),
						} }
					/>
					<ListActions
						cards={ shown }
						shareUrl={ sharedIds ? '' : shareUrl }
					/>
				</>
			) }
			{ isWaiting && (
				<span
					className="vitrin-spinner vitrin-wishlist__spinner"
					role="progressbar"
					aria-label={ __( 'Loading…', 'vitrin' ) }
				/>
			) }
			{ ! isWaiting && ! fault && ! shown.length && (
				<div className="vitrin-wishlist__empty">
					<p>
						{ __(
							'Nothing is saved yet. Press the heart on a product to keep it here.',
							'vitrin'
						) }
					</p>
					<a
						className="vitrin-button wp-element-button"
						href={ shopUrl }
					>
						{ __( 'See all products', 'vitrin' ) }
					</a>
				</div>
			) }
		</>
	);
}
