/** The wishlist's buttons and its count. */
import { dispatch, select } from '@wordpress/data';
import { __ } from '@wordpress/i18n';
import { emit } from '../../shared/events';
import { uiStore } from '../../store/ui';
import { wishlistStore } from '../../store/wishlist';

/** A card stands for the whole product. Any other button follows the form beside it. */
function targetOf( button: HTMLElement ) {
	const productId = Number( button.getAttribute( 'value' ) );
	const scope = button.closest( '.vitrin-card, dialog, body' );
	const chosen = scope?.querySelector< HTMLInputElement >(
		`form[data-product_id="${ productId }"] [name=variation_id]`
	);
	const id = Number( chosen?.value ) || productId;
	const saved = ( select( wishlistStore ).getItems() ?? [] ).filter(
		( item ) => ( id === productId ? item.productId : item.id ) === id
	);

	return { id, productId, saved };
}

export function paintHeart( button: HTMLElement ): void {
	button.setAttribute(
		'aria-pressed',
		`${ targetOf( button ).saved.length > 0 }`
	);
}

export function paintCount( count: number ): void {
	document
		.querySelectorAll( '.vitrin-wishlist-link__count' )
		.forEach(
			( element ) => ( element.textContent = count ? `${ count }` : '' )
		);
}

export function paintAll(): void {
	document
		.querySelectorAll< HTMLElement >(
			'[data-vitrin-action="wishlist:toggle"]'
		)
		.forEach( paintHeart );
	paintCount( select( wishlistStore ).getItems()?.length ?? 0 );
}

export async function toggle( button: HTMLElement ): Promise< void > {
	const { id, productId, saved } = targetOf( button );
	const { save, remove } = dispatch( wishlistStore );
	const fault = await ( saved.length
		? remove( saved.map( ( item ) => item.id ) )
		: save( { id, productId } ) );

	if ( fault ) {
		dispatch( uiStore ).showNotice( { kind: 'error', text: fault } );
	} else if ( ! saved.length ) {
		dispatch( uiStore ).announce(
			__( 'Saved to your wishlist.', 'vitrin' )
		);
		emit( 'vitrin:wishlist-added', { id } );
	}
}
