/** Brings the toolbar and the filters up to date in place, so that focus, scrolling and open groups stay. */
import { paramOf } from './addresses';

const LIVE = '[data-vitrin-live]';

function renewField(
	field: HTMLInputElement,
	fresh: HTMLInputElement,
	asked: string
) {
	const hasFocus = field.matches( ':focus' );
	const isBeingEdited =
		field.type === 'range'
			? field.matches( ':active' )
			: hasFocus &&
				field.type === 'text' &&
				field.value.trim() !== paramOf( asked, field.name );

	// The defaults are what a failed request goes back to.
	field.defaultChecked = fresh.checked;
	field.checked = fresh.checked;
	field.defaultValue = fresh.defaultValue;
	field.disabled = fresh.disabled && ! hasFocus;
	if ( ! isBeingEdited ) {
		field.value = fresh.value;
	}
}

export function renewControls( page: Document, asked: string ): void {
	const byKey = new Map(
		[ ...page.querySelectorAll< HTMLElement >( LIVE ) ].map( ( fresh ) => [
			fresh.dataset.vitrinLive,
			fresh,
		] )
	);

	document.querySelectorAll< HTMLElement >( LIVE ).forEach( ( element ) => {
		const fresh = byKey.get( element.dataset.vitrinLive );
		if (
			element instanceof HTMLInputElement &&
			fresh instanceof HTMLInputElement
		) {
			renewField( element, fresh, asked );
		} else if ( fresh && fresh.innerHTML !== element.innerHTML ) {
			element.replaceChildren( ...fresh.cloneNode( true ).childNodes );
		}
	} );
}

/** For when the link that had focus is gone. */
export function rescueFocus( list: HTMLElement ): void {
	const target =
		document.querySelector< HTMLElement >(
			'dialog[open] .vitrin-filters__show'
		) ??
		document.querySelector< HTMLElement >( '.vitrin-chip' ) ??
		document.querySelector< HTMLElement >( '.vitrin-toolbar__count' ) ??
		list.querySelector< HTMLElement >( 'a[href]:not([tabindex])' );
	target?.focus( { preventScroll: true } );
}
