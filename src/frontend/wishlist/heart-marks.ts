/** What a list of saved items means for the hearts and the count. It needs no store. */
import { choiceIn } from '../../shared/saved-items';
import type { Saved } from '../../shared/saved-items';
import { isChanged } from '../product/is-changed';

/** A card stands for the whole product. Any other button follows the form beside it. */
const formBeside = ( button: HTMLElement ) =>
	button
		.closest( '.vitrin-card, li.product, dialog, body' )
		?.querySelector< HTMLFormElement >(
			`form[data-product_id="${ Number( button.getAttribute( 'value' ) ) }"]`
		);

/** The add-to-cart block in which the shopper has chosen options. Its variation is unknown until its script has run. */
export function choosingBlock( button: HTMLElement ) {
	const form = formBeside( button );
	return form?.matches( '.vitrin-form.variations_form' ) && isChanged( form )
		? form.closest< HTMLElement >( '.vitrin-buy' )
		: null;
}

export function targetOf( button: HTMLElement, list: readonly Saved[] ) {
	const productId = Number( button.getAttribute( 'value' ) );
	const form = formBeside( button );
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
	const saved = list.filter( ( each ) =>
		isWhole
			? same.includes( each.productId )
			: each.id === id &&
				Object.entries( each.choice ?? {} ).every(
					( [ field, value ] ) => chosen[ field ] === value
				)
	);

	// Removing them would take away more than the heart shows.
	const hasOptions = isWhole
		? saved.some( ( each ) => each.choice || each.id !== each.productId )
		: saved.length > 1;

	return { item, isWhole, saved, hasOptions };
}

export function paintHeart(
	button: HTMLElement,
	list: readonly Saved[]
): void {
	button.setAttribute(
		'aria-pressed',
		`${ targetOf( button, list ).saved.length > 0 }`
	);
}

export function paintHearts( list: readonly Saved[] ): void {
	document
		.querySelectorAll< HTMLElement >(
			'[data-vitrin-action="wishlist:toggle"]'
		)
		.forEach( ( button ) => paintHeart( button, list ) );
}

export function paintCount( count: number ): void {
	document
		.querySelectorAll( '.vitrin-wishlist-link__count' )
		.forEach(
			( element ) => ( element.textContent = count ? `${ count }` : '' )
		);
}
