/** The wishlist's buttons and its count. */
import { dispatch, select } from '@wordpress/data';
import { __, _n, sprintf } from '@wordpress/i18n';
import { emit } from '../../shared/events';
import { choiceIn } from '../../shared/saved-items';
import type { Saved } from '../../shared/saved-items';
import { uiStore } from '../../store/ui';
import { wishlistStore } from '../../store/wishlist';

/** The items that a card's heart removed, by product. Pressing it again brings them back. */
const taken = new Map< number, Saved[] >();

/** Another plugin's count. It shows until the shopper presses one of our hearts. */
let otherCount: number | undefined;

/** A card stands for the whole product. Any other button follows the form beside it. */
function targetOf( button: HTMLElement ) {
	const productId = Number( button.getAttribute( 'value' ) );
	const form = button
		.closest( '.vitrin-card, li.product, dialog, body' )
		?.querySelector< HTMLFormElement >(
			`form[data-product_id="${ productId }"]`
		);
	const id =
		Number(
			form?.querySelector< HTMLInputElement >( '[name=variation_id]' )
				?.value
		) || productId;
	const chosen = choiceIn( form );

	// A variation's ID tells all its values but those it takes "any" of, so only those are saved beside it.
	const open = button.dataset.open?.split( ' ' ) ?? [];
	const choice = Object.entries( chosen ).filter(
		( [ field ] ) => id === productId || open.includes( field )
	);
	const item: Saved = {
		id,
		productId,
		...( choice[ 0 ] && { choice: Object.fromEntries( choice ) } ),
	};
	const isWhole = id === productId && ! item.choice;
	// The product as other languages have it.
	const same = [
		productId,
		...( button.dataset.same?.split( ' ' ).map( Number ) ?? [] ),
	];
	const saved = ( select( wishlistStore ).getSaved() ?? [] ).filter(
		( each ) =>
			isWhole
				? same.includes( each.productId )
				: each.id === id &&
					Object.entries( each.choice ?? {} ).every(
						( [ field, value ] ) => chosen[ field ] === value
					)
	);

	return { item, isWhole, saved };
}

export function paintHeart( button: HTMLElement ): void {
	button.setAttribute(
		'aria-pressed',
		`${ targetOf( button ).saved.length > 0 }`
	);
}

function paintCount( count: number ) {
	document
		.querySelectorAll( '.vitrin-wishlist-link__count' )
		.forEach(
			( element ) => ( element.textContent = count ? `${ count }` : '' )
		);
}

export function showOtherCount( count: number ): void {
	otherCount = count;
	paintCount( count );
}

export function paintAll(): void {
	document
		.querySelectorAll< HTMLElement >(
			'[data-vitrin-action="wishlist:toggle"]'
		)
		.forEach( paintHeart );
	paintCount( otherCount ?? select( wishlistStore ).getItems()?.length ?? 0 );
}

function succeeded( fault: string ): boolean {
	if ( fault ) {
		dispatch( uiStore ).showNotice( { kind: 'error', text: fault } );
	}
	return ! fault;
}

async function restore( productId: number, items: Saved[] ) {
	dispatch( uiStore ).dismissNotice();
	if ( succeeded( await dispatch( wishlistStore ).save( ...items ) ) ) {
		taken.delete( productId );
		dispatch( uiStore ).announce(
			__( 'Saved to your wishlist.', 'vitrin' )
		);
	}
}

/** A card's heart does not show which saved options it removes, so name them and offer Undo. */
function offerUndo( productId: number, items: Saved[] ) {
	taken.set( productId, items );
	dispatch( uiStore ).showNotice( {
		kind: 'info',
		text: sprintf(
			/* translators: %d: a number. */
			_n(
				'%d saved option of this product was removed from your wishlist.',
				'%d saved options of this product were removed from your wishlist.',
				items.length,
				'vitrin'
			),
			items.length
		),
		action: {
			label: __( 'Undo', 'vitrin' ),
			run: () => restore( productId, items ),
		},
	} );
}

export async function toggle( button: HTMLElement ): Promise< void > {
	const { item, isWhole, saved } = targetOf( button );
	const { id, productId, choice } = item;
	const { save, remove } = dispatch( wishlistStore );
	const earlier = isWhole && taken.get( productId );
	otherCount = undefined;

	if ( saved.length ) {
		const hasOptions =
			( ! isWhole && saved.length > 1 ) ||
			( isWhole &&
				saved.some(
					( each ) => each.choice || each.id !== each.productId
				) );
		taken.delete( productId );
		if ( hasOptions ) {
			offerUndo( productId, saved );
		}
		succeeded( await remove( saved ) );
	} else if ( earlier ) {
		await restore( productId, earlier );
	} else if ( succeeded( await save( item ) ) ) {
		dispatch( uiStore ).announce(
			__( 'Saved to your wishlist.', 'vitrin' )
		);
		emit( 'vitrin:wishlist-added', { id, ...( choice && { choice } ) } );
	}
}
