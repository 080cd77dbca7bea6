import { dispatch } from '@wordpress/data';
import type { PostReply } from '../../shared/early-cart';
import type { ProductData } from '../../shared/product';
import { cartStore } from '../../store/cart';
import type { Outcome } from '../../store/cart/conversation';
import { reportPost } from '../cart/after-add';
import { setValue } from '../quantity/plain-input';
import { itemIn } from './form-fields';
import type { ShowNotices } from './FormNotices';

async function send(
	form: HTMLFormElement,
	data: ProductData,
	source: HTMLElement
): Promise< { reply?: PostReply; outcome: Outcome } > {
	const { addItem, postForm } = dispatch( cartStore );
	const item = itemIn( form, data );
	return item
		? { outcome: await addItem( item, source, { isQuiet: true } ) }
		: postForm(
				form.getAttribute( 'action' ) ?? '',
				new FormData( form ),
				source
			);
}

/** Resolves to whether any of it was refused. */
export async function addInBackground(
	form: HTMLFormElement,
	data: ProductData,
	source: HTMLElement,
	showNotices: ShowNotices
): Promise< boolean > {
	const { reply, outcome } = await send( form, data, source );
	const isRefused = await reportPost( { reply, outcome }, showNotices );

	// Of a group that was added in part, a second try must not add that part again.
	for ( const { line } of outcome.ok && isRefused ? outcome.changes : [] ) {
		form.querySelectorAll< HTMLInputElement >(
			`[name="quantity[${ line.id }]"]`
		).forEach( ( input ) => setValue( input, 0 ) );
	}
	return isRefused;
}
