/** Takes over the add that `starter/first-add.ts` has begun, before anything else can ask the server. */
import { dispatch } from '@wordpress/data';
import type { CartConfig } from '../../shared/config';
import type { FirstAdd } from '../../shared/early-cart';
import { cartStore } from '../../store/cart';
import type { Outcome } from '../../store/cart/conversation';
import { addFromCard } from './add-from-card';

/** A product's form says itself how its add went, when its own script has come. */
export const firstByForm: {
	button?: HTMLElement;
	outcome?: Promise< Outcome >;
} = {};

export function followFirstAdd( add: FirstAdd, config: CartConfig ): void {
	const { button, item, sent } = add;
	if ( button.matches( '.vitrin-form__add' ) ) {
		firstByForm.button = button;
		firstByForm.outcome = dispatch( cartStore )
			.addItem( item, button, { isQuiet: true, sent } )
			.finally( () => add.restore?.() );
	} else {
		addFromCard( button, config, add );
	}
}
