import { dispatch } from '@wordpress/data';
import { useState } from '@wordpress/element';
import { __ } from '@wordpress/i18n';
import { readConfig } from '../../shared/config';
import { cartStore } from '../../store/cart';
import { uiStore } from '../../store/ui';
import { confirmAdd } from '../cart/after-add';
import type { Card } from './use-cards';

export const SHARED = 'wishlist-items';

async function addAll( cards: Card[] ) {
	const left = [];
	for ( const { id, quantity, name } of cards ) {
		if (
			! quantity ||
			! (
				await dispatch( cartStore ).addItem(
					{ id, quantity },
					undefined,
					{ isQuiet: true }
				)
			).ok
		) {
			left.push( name );
		}
	}

	const config = readConfig().cart;
	if ( config && left.length < cards.length ) {
		await confirmAdd( config, undefined );
	}
	if ( left.length ) {
		dispatch( uiStore ).showNotice( {
			kind: 'info',
			text: `${ __( 'These need a choice, or cannot be bought right now:', 'vitrin' ) } ${ left.join( ', ' ) }`,
		} );
	}
}

export function ListActions( {
	cards,
	shareUrl,
}: {
	cards: Card[];
	shareUrl: string;
} ) {
	const [ isAdding, setIsAdding ] = useState( false );
	const [ isSharing, setIsSharing ] = useState( false );

	// The link is the products' IDs and nothing else, so it says nothing of whose they are.
	const link = `${ shareUrl }${ shareUrl.includes( '?' ) ? '&' : '?' }${ SHARED }=${ cards.map( ( { id } ) => id ) }`;

	function add() {
		if ( ! isAdding ) {
			setIsAdding( true );
			addAll( cards ).finally( () => setIsAdding( false ) );
		}
	}

	return (
		<div className="vitrin-wishlist__actions">
			<button
				type="button"
				className="vitrin-button wp-element-button"
				aria-busy={ isAdding }
				onClick={ add }
			>
				{ __( 'Add all to cart', 'vitrin' ) }
			</button>
			{ shareUrl && (
				<button
					type="button"
					className="vitrin-button vitrin-button--outline"
					aria-expanded={ isSharing }
					onClick={ () => setIsSharing( ! isSharing ) }
				>
					{ __( 'Share', 'vitrin' ) }
				</button>
			) }
			{ isSharing && (
				<input
					className="vitrin-input"
					readOnly
					value={ link }
					aria-label={ __( 'Link to this wishlist', 'vitrin' ) }
					onFocus={ ( { target } ) => target.select() }
				/>
			) }
		</div>
	);
}
