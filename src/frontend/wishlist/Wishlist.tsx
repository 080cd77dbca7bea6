import { useDispatch, useSelect } from '@wordpress/data';
import { useEffect, useRef, useState } from '@wordpress/element';
import { __, _n, sprintf } from '@wordpress/i18n';
import type { MouseEvent } from 'react';
import { closest } from '../../shared/clicks';
import { keyOf } from '../../shared/saved-items';
import type { Saved } from '../../shared/saved-items';
import { uiStore } from '../../store/ui';
import { wishlistStore } from '../../store/wishlist';
import { ListActions } from './ListActions';
import { sharedKeys } from './share-link';
import { Unavailable } from './Unavailable';
import { useCards } from './use-cards';
import type { Card } from './use-cards';

export type Props = { shopUrl: string; shareUrl: string };

type Removal = { items: Saved[]; text: string };

function emptyText( shared: string[] | undefined, hasSaved: boolean ) {
	if ( shared ) {
		return shared.length
			? __(
					'The products of this shared wishlist are not available.',
					'vitrin'
				)
			: __(
					'This link names no products. It may have been cut short.',
					'vitrin'
				);
	}
	return hasSaved
		? __( 'None of your saved products is available right now.', 'vitrin' )
		: __(
				'Nothing is saved yet. Press the heart on a product to keep it here.',
				'vitrin'
			);
}

export function Wishlist( { shopUrl, shareUrl }: Props ) {
	const { saved, loadError, unmoved } = useSelect(
		( select ) => ( {
			saved: select( wishlistStore ).getSaved(),
			loadError: select( wishlistStore ).getLoadError(),
			unmoved: select( wishlistStore ).getUnmoved(),
		} ),
		[]
	);
	const { save, remove, refresh, markHidden } = useDispatch( wishlistStore );
	const { showNotice } = useDispatch( uiStore );
	const [ shared ] = useState( sharedKeys );
	const [ removal, setRemoval ] = useState< Removal >();
	const status = useRef< HTMLParagraphElement >( null );

	const keys = shared ?? [ ...new Set( saved?.map( keyOf ) ) ];
	const { answers, isLoading, error, retry } = useCards( keys );
	const cards = keys
		.map( ( key ) => answers[ key ] )
		.filter( ( answer ) => typeof answer === 'object' );
	// What was saved in two languages is one card.
	const twins = ( card: Card ) =>
		cards.filter( ( { shows } ) => shows === card.shows );
	const shown = cards.filter( ( card ) => twins( card )[ 0 ] === card );
	const hidden = keys.filter( ( key ) => answers[ key ] === 'hidden' );
	const gone = Object.values( answers ).filter( ( is ) => is === 'gone' );
	const fault = error || ( shared ? '' : loadError );
	const isWaiting = ! fault && ( isLoading || ! ( shared || saved ) );

	// Only what the shop says it has deleted leaves the list.
	useEffect( () => {
		const deleted = saved?.filter(
			( item ) => answers[ keyOf( item ) ] === 'gone'
		);
		if ( ! shared && deleted?.length ) {
			remove( deleted );
		}
		markHidden(
			Object.entries( answers ).map( ( [ key, answer ] ) => [
				key,
				answer === 'hidden' ||
					( typeof answer === 'object' &&
						cards.includes( answer ) &&
						! shown.includes( answer ) ),
			] )
		);
		// eslint-disable-next-line react-hooks/exhaustive-deps -- Once for each answer: it changes the list itself.
	}, [ answers ] );

	useEffect( () => {
		if ( removal ) {
			status.current?.querySelector( 'button' )?.focus();
		}
	}, [ removal ] );

	function tell( text: string ) {
		if ( text ) {
			showNotice( { kind: 'error', text } );
			setRemoval( undefined );
		}
	}

	function removeKeys( removed: string[], text: string ) {
		const items = ( saved ?? [] ).filter( ( item ) =>
			removed.includes( keyOf( item ) )
		);
		setRemoval( { items, text } );
		remove( items ).then( tell );
	}

	function onClick( { nativeEvent }: MouseEvent ) {
		const button = closest< HTMLButtonElement >(
			nativeEvent,
			'.vitrin-wishlist__remove'
		);
		const card = shown.find( ( { key } ) => key === button?.value );
		if ( card && ! shared ) {
			removeKeys(
				twins( card ).map( ( { key } ) => key ),
				sprintf(
					/* translators: %s: a product's name. */
					__( '“%s” was removed.', 'vitrin' ),
					card.name
				)
			);
		}
	}

	function undo( { items }: Removal ) {
		status.current?.focus();
		setRemoval( undefined );
		save( ...items ).then( tell );
	}

	return (
		<>
			<p
				ref={ status }
				className="vitrin-wishlist__status"
				role="status"
				tabIndex={ -1 }
			>
				{ shared &&
					__(
						'This wishlist was shared with you.',
						'vitrin'
					) }{ ' ' }
				{ removal?.text }{ ' ' }
				{ removal && (
					<button
						type="button"
						className="vitrin-text-button"
						onClick={ () => undo( removal ) }
					>
						{ __( 'Undo', 'vitrin' ) }
					</button>
				) }{ ' ' }
				{ fault }{ ' ' }
				{ fault && (
					<button
						type="button"
						className="vitrin-text-button"
						onClick={ () => ( error ? retry() : refresh() ) }
					>
						{ __( 'Try again', 'vitrin' ) }
					</button>
				) }{ ' ' }
				{ ! shared &&
					unmoved > 0 &&
					sprintf(
						/* translators: %d: a number. */
						_n(
							'Your wishlist is full. %d product that you saved before logging in waits in this browser until there is room.',
							'Your wishlist is full. %d products that you saved before logging in wait in this browser until there is room.',
							unmoved,
							'vitrin'
						),
						unmoved
					) }
			</p>
			{ shown.length > 0 && (
				// eslint-disable-next-line jsx-a11y/click-events-have-key-events, jsx-a11y/no-noninteractive-element-interactions -- It hears the buttons inside.
				<ul
					className={ `vitrin-grid__items${ shared ? ' vitrin-wishlist--shared' : '' }` }
					onClick={ onClick }
					ref={ ( list ) => {
						if ( list ) {
							window.vitrin.scan( list );
						}
					} }
					dangerouslySetInnerHTML={ {
						__html: shown.map( ( { html } ) => html ).join( '' ),
					} }
				/>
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
						{ emptyText( shared, keys.length + gone.length > 0 ) }
					</p>
					<a
						className="vitrin-button wp-element-button"
						href={ shopUrl }
					>
						{ __( 'See all products', 'vitrin' ) }
					</a>
				</div>
			) }
			<Unavailable
				hidden={ hidden.length }
				gone={ gone.length }
				onRemove={
					shared
						? undefined
						: () =>
								removeKeys(
									hidden,
									__(
										'The unavailable products were removed.',
										'vitrin'
									)
								)
				}
			/>
			{ /* Until every card is here, "all" would be some. */ }
			{ shown.length > 0 && ! isLoading && (
				<ListActions
					cards={ shown }
					shareUrl={ shared ? '' : shareUrl }
				/>
			) }
		</>
	);
}
