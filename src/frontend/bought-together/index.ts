import { mountNotices } from '../product/FormNotices';
import { addAll } from './add-all';
import { followPageForm } from './follow-page-form';
import { keepTotal } from './keep-total';

/** By form, what its button does. */
const mounted = new WeakMap<
	Element,
	( button: HTMLElement ) => Promise< void >
>();

function mount( element: HTMLElement ) {
	const form = element.closest( 'form' );
	if ( form && ! mounted.has( form ) ) {
		const showNotices = mountNotices( form, 'vitrin-together' );
		const recount = keepTotal( form, showNotices );
		followPageForm( form, recount );
		mounted.set( form, ( button ) =>
			addAll( form, button, showNotices, recount )
		);
	}
	return form && mounted.get( form );
}

window.vitrin.define( 'bought-together', {
	mount,
	actions: { add: ( button ) => mount( button )?.( button ) },
} );
