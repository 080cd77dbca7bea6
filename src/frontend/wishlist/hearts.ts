/** The wishlist's buttons and its count. */
import { dispatch, select } from '@wordpress/data';
import { __, _n, sprintf } from '@wordpress/i18n';
import { emit } from '../../shared/events';
import type { Saved } from '../../shared/saved-items';
import { uiStore } from '../../store/ui';
import { wishlistStore } from '../../store/wishlist';
import { paintCount, paintHearts, targetOf } from './heart-marks';

/** The items that a card's heart removed, by product. Pressing it again brings them back. */
const taken = new Map< number, Saved[] >();

/** Another plugin's count. It shows until the shopper presses one of our hearts. */
let otherCount: number | undefined;

export const savedItems = () => select( wishlistStore ).getSaved() ?? [];

export function showOtherCount( count: number ): void {
	otherCount = count;
	paintCount( count );
}

export function paintAll(): void {
	paintHearts( savedItems() );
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
	const { item, isWhole, saved, hasOptions } = targetOf(
		button,
		savedItems()
	);
	const { id, productId, choice } = item;
	const { save, remove } = dispatch( wishlistStore );
	const earlier = isWhole && taken.get( productId );
	otherCount = undefined;

	if ( saved.length ) {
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
