import { dispatch } from '@wordpress/data';
import { __, sprintf } from '@wordpress/i18n';
import { cartStore } from '../../store/cart';
import { reportPost } from '../cart/after-add';
import type { ShowNotices } from '../product/FormNotices';
import type { Recount } from './keep-total';

/** The first list of a ticked product that has nothing chosen. */
const unchosenIn = ( form: HTMLFormElement ) =>
	[
		...form.querySelectorAll< HTMLSelectElement >(
			'[data-id]:has([type=checkbox]:checked) select'
		),
	].find( ( { value } ) => ! value );

export async function addAll(
	form: HTMLFormElement,
	button: HTMLElement,
	showNotices: ShowNotices,
	recount: Recount
): Promise< void > {
	const unchosen = unchosenIn( form );
	if ( unchosen ) {
		showNotices( [
			{
				kind: 'error',
				text: sprintf(
					/* translators: %s: the name of an attribute, such as Size. */
					__( 'Please choose an option for “%s”.', 'vitrin' ),
					unchosen.getAttribute( 'aria-label' ) ?? ''
				),
			},
		] );
		unchosen.focus();
		return;
	}

	showNotices( [] );
	const answer = await dispatch( cartStore ).postForm(
		form.action,
		new FormData( form ),
		button
	);
	const isRefused = await reportPost( answer, showNotices );

	// The reason is often that the stock on the page is no longer true.
	if ( isRefused && answer.reply ) {
		await recount( { isQuiet: true } );
	}
}
