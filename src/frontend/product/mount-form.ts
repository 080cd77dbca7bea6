/**
 * Brings the server's form to life in place. Other plugins have printed fields into it and
 * hold on to its elements, so it is painted from the store rather than rendered anew.
 */
import { dispatch } from '@wordpress/data';
import { productsStore } from '../../store/products';
import { reportPost } from '../cart/after-add';
import { firstByForm } from '../cart/follow-first-add';
import { enhanceQuantity } from '../quantity/enhance-quantity';
import { followAddButton } from './follow-add-button';
import { dataOf } from './form-fields';
import { mountNotices } from './FormNotices';
import { isChanged } from './is-changed';
import { refreshFacts } from './refresh-facts';
import { trackChoice } from './track-choice';
import { handleSubmits } from './submit';

type LiveForm = {
	submit: ( button: HTMLElement ) => Promise< void >;
	clear: () => void;
};

const mounted = new WeakMap< Element, LiveForm | undefined >();

/**
 * A block that follows the form has a hidden marker, by which the loader fetches its script once it is shown and in
 * view. Until the form changes there is nothing to follow.
 */
function wakeFollowers( form: HTMLFormElement ) {
	const wake = () =>
		document
			.querySelectorAll(
				`[data-follows="${ form.getAttribute( 'id' ) }"]`
			)
			.forEach( ( marker ) => marker.removeAttribute( 'hidden' ) );

	form.addEventListener( 'input', wake );
	if ( isChanged( form ) ) {
		wake();
	}
}

function create( root: HTMLElement ): LiveForm | undefined {
	const form = root.querySelector< HTMLFormElement >( '.vitrin-form' );
	const data = form && dataOf( form );
	if ( ! data ) {
		return;
	}
	const showNotices = mountNotices( form );
	// Before the form is painted, which would count as a change.
	wakeFollowers( form );

	form.querySelectorAll< HTMLElement >( '.vitrin-quantity-slot' ).forEach(
		enhanceQuantity
	);
	const choice = data.attributes.length
		? trackChoice( root, form, data, showNotices )
		: undefined;

	followAddButton( form );

	// The reason for a refusal is often that the stock on the page is no longer true.
	const onRefusal = () => {
		dispatch( productsStore ).forget( data.productId );
		( choice?.refresh() ?? refreshFacts( root, form, data.productId ) )
			// The refusal is on show, and another error would take its place.
			.catch( () => {} );
	};

	if ( firstByForm.button?.closest( 'form' ) === form ) {
		firstByForm.outcome
			?.then( ( outcome ) => reportPost( { outcome }, showNotices ) )
			.then( ( isRefused ) => isRefused && onRefusal() );
	}

	return {
		submit: handleSubmits( form, data, showNotices, onRefusal ),
		clear: () => choice?.clear(),
	};
}

export function mountForm( root: HTMLElement ): LiveForm | undefined {
	if ( ! mounted.has( root ) ) {
		mounted.set( root, create( root ) );
	}
	return mounted.get( root );
}

/** The form of a button, which may stand elsewhere on the page. */
export function formOf( button: HTMLElement ): LiveForm | undefined {
	const root = ( button as HTMLButtonElement ).form?.closest< HTMLElement >(
		'.vitrin-buy'
	);
	return root ? mountForm( root ) : undefined;
}
