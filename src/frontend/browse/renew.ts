/** Brings the toolbar and the filters up to date in place, so that focus, scrolling and open groups stay. */
import { paramOf } from './addresses';
import { renewOptionLists } from './option-lists';

const LIVE = '[data-vitrin-live]';
const FILTERS = '.vitrin-filters__form';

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

	for ( const name of [ 'min', 'max', 'step', 'placeholder' ] as const ) {
		if ( field[ name ] !== fresh[ name ] ) {
			field[ name ] = fresh[ name ];
		}
	}
	// The defaults are what a failed request goes back to.
	field.defaultChecked = fresh.checked;
	field.checked = fresh.checked;
	field.defaultValue = fresh.defaultValue;
	field.disabled = fresh.disabled && ! hasFocus;
	if ( ! isBeingEdited ) {
		field.value = fresh.value;
	}
}

/**
 * Updates a select. Inserting options one by one changes which is selected, so the value is set afterwards.
 */
function renewSelect( select: HTMLSelectElement, fresh: HTMLSelectElement ) {
	const { value } = fresh;
	if ( select.innerHTML !== fresh.innerHTML ) {
		select.innerHTML = fresh.innerHTML;
	}
	select.value = value;
}

const liveIn = ( root: ParentNode ) => [
	...root.querySelectorAll< HTMLElement >( LIVE ),
];
const keysIn = ( root: ParentNode ) =>
	liveIn( root )
		.map( ( { dataset } ) => dataset.vitrinLive )
		.join();

/** The shop has gained or lost a whole filter since the page was made, which may be days ago if it was cached. */
function renewGroups( page: Document ) {
	const [ form, fresh ] = [ document, page ].map( ( root ) =>
		root.querySelector( FILTERS )
	);
	if ( ! form || ! fresh || keysIn( form ) === keysIn( fresh ) ) {
		return;
	}
	const focused = form.querySelector< HTMLElement >( `${ LIVE }:focus` );
	form.replaceChildren( ...fresh.cloneNode( true ).childNodes );
	const twin = liveIn( form ).find(
		( { dataset } ) => dataset.vitrinLive === focused?.dataset.vitrinLive
	);
	twin?.closest( 'details' )?.setAttribute( 'open', '' );
	twin?.focus( { preventScroll: true } );
}

export function renewControls( page: Document, asked: string ): void {
	const byKey = new Map(
		liveIn( page ).map( ( fresh ) => [ fresh.dataset.vitrinLive, fresh ] )
	);

	renewOptionLists( page );
	renewGroups( page );
	for ( const element of liveIn( document ) ) {
		const fresh = byKey.get( element.dataset.vitrinLive );
		if (
			element instanceof HTMLInputElement &&
			fresh instanceof HTMLInputElement
		) {
			renewField( element, fresh, asked );
		} else if (
			element instanceof HTMLSelectElement &&
			fresh instanceof HTMLSelectElement
		) {
			renewSelect( element, fresh );
		} else if ( fresh && fresh.innerHTML !== element.innerHTML ) {
			element.replaceChildren( ...fresh.cloneNode( true ).childNodes );
		}
	}
}

/** For when the link that had focus is gone. */
export function rescueFocus( list: HTMLElement ): void {
	const target =
		document.querySelector< HTMLElement >(
			'dialog[open] .vitrin-filters__show'
		) ??
		// With a bar, the toolbar's own chips are hidden.
		[ ...document.querySelectorAll< HTMLElement >( '.vitrin-chip' ) ].find(
			( { offsetParent } ) => offsetParent
		) ??
		document.querySelector< HTMLElement >( '.vitrin-toolbar__count' ) ??
		list.querySelector< HTMLElement >( 'a[href]:not([tabindex])' );
	target?.focus( { preventScroll: true } );
}
