/** Puts saved items in the cart, each with the choice that it was saved with. */
import { dispatch, select } from '@wordpress/data';
import { __ } from '@wordpress/i18n';
import { readConfig } from '../../shared/config';
import { cartStore } from '../../store/cart';
import { uiStore } from '../../store/ui';
import { confirmAdd } from '../cart/after-add';
import type { Card } from './use-cards';

async function confirm( name?: string ) {
	const config = readConfig().cart;
	if ( config ) {
		await confirmAdd( config, name );
	}
}

export async function addOne( button: HTMLElement ): Promise< void > {
	const {
		name,
		...item
	}: Pick< Card, 'id' | 'name' | 'quantity' | 'variation' > = JSON.parse(
		button.dataset.item ?? ''
	);

	if ( ( await dispatch( cartStore ).addItem( item, button ) ).ok ) {
		await confirm( name );
	}
}

/** Gives the cards that went into the cart, and whether any that could have did not. */
export async function addAll( cards: Card[] ) {
	const { addItem, refresh } = dispatch( cartStore );
	const added: Card[] = [];
	const faults = new Set< string >();

	for ( const card of cards.filter( ( { quantity } ) => quantity ) ) {
		const { id, quantity, variation } = card;
		const outcome = await addItem( { id, quantity, variation }, undefined, {
			isQuiet: true,
		} );
		if ( outcome.ok ) {
			added.push( card );
			continue;
		}
		faults.add( outcome.message );
		// If the cart cannot even be read, the fault is not the product's, and the rest would fail too.
		await refresh();
		if ( select( cartStore ).getLoadError() ) {
			break;
		}
	}

	const left = cards.flatMap( ( { quantity, name } ) =>
		quantity ? [] : name
	);
	const text = [
		...faults,
		...( left.length
			? [
					__(
						'These need a choice, or cannot be bought right now:',
						'vitrin'
					),
					[ ...new Set( left ) ].join( ', ' ),
				]
			: [] ),
	].join( ' ' );

	// A shop that goes to the cart page after an add would take the shopper away from the message.
	const config = readConfig().cart;
	const wouldLeave = !! text && config?.redirectAfterAdd;
	if ( added.length && ! wouldLeave ) {
		await confirm();
	}
	if ( text ) {
		dispatch( uiStore ).showNotice( {
			kind: faults.size ? 'error' : 'info',
			text,
			...( added.length > 0 &&
				wouldLeave && {
					link: {
						url: config.cartUrl,
						label: __( 'View cart', 'vitrin' ),
					},
				} ),
		} );
	}
	return { added, hasFailed: faults.size > 0 };
}
