import { useRef, useState } from '@wordpress/element';
import { __, _x } from '@wordpress/i18n';
import { addAll } from './add-to-cart';
import { shareLink } from './share-link';
import type { Card } from './use-cards';

export function ListActions( {
	cards,
	shareUrl,
}: {
	cards: Card[];
	shareUrl: string;
} ) {
	const [ isAdding, setIsAdding ] = useState( false );
	const [ isSharing, setIsSharing ] = useState( false );
	// What a run that partly failed did add, so that trying again does not double it.
	const inCart = useRef< Card[] >( [] );

	async function add() {
		if ( isAdding ) {
			return;
		}
		setIsAdding( true );
		const { added, hasFailed } = await addAll(
			cards.filter( ( card ) => ! inCart.current.includes( card ) )
		).finally( () => setIsAdding( false ) );
		inCart.current = hasFailed ? [ ...inCart.current, ...added ] : [];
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
					{ _x( 'Share', 'a button', 'vitrin' ) }
				</button>
			) }
			{ isSharing && (
				<input
					className="vitrin-input"
					readOnly
					value={ shareLink(
						shareUrl,
						cards.map( ( { key } ) => key )
					) }
					aria-label={ __( 'Link to this wishlist', 'vitrin' ) }
					onFocus={ ( { target } ) => target.select() }
				/>
			) }
		</div>
	);
}
