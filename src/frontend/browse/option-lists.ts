/** Long lists of options: searching them, and replacing them when the server sends other options. */

export const LISTS = '[data-vitrin-options]';
export const SEARCHES = '.vitrin-option-search input';

const BOXES = '[type=checkbox]';

const within = < Found extends HTMLElement = HTMLInputElement >(
	root: ParentNode,
	selector: string
) => [ ...root.querySelectorAll< Found >( selector ) ];

const fold = ( text: string ) =>
	text.normalize( 'NFD' ).replace( /\p{M}/gu, '' ).toLowerCase();

export const listNear = ( control: Element ) =>
	control.closest( '[role=group]' )?.querySelector< HTMLElement >( LISTS );

export const countShown = ( list: HTMLElement ) =>
	within( list, 'li:not([hidden])' ).length;

/** For a list that the page has all of. An option stays for a match or a tick, its own or one below it. */
export function searchInBrowser( list: HTMLElement ): void {
	const field =
		list.parentElement?.querySelector< HTMLInputElement >( SEARCHES );
	if ( ! field || field.name ) {
		return;
	}
	const words = fold( field.value ).split( /\s+/ );
	const matches = ( { textContent }: HTMLElement ) =>
		words.every( ( word ) => fold( textContent ?? '' ).includes( word ) );

	for ( const item of within( list, 'li' ) ) {
		item.hidden =
			! item.querySelector( ':checked' ) &&
			! within( item, '.vitrin-option__name' ).some( matches );
	}
	list.querySelector( '.vitrin-option-list__none' )?.toggleAttribute(
		'hidden',
		countShown( list ) > 0
	);
}

const shapeOf = ( list: HTMLElement ) =>
	within( list, '[name]' )
		.map( ( { name, value } ) => `${ name }=${ value }` )
		.join();

/** Focus stays on its control. From "Show more" it moves to the first option that is new. */
function replaceOptions( list: HTMLElement, fresh: HTMLElement ) {
	const focused = list.querySelector< HTMLInputElement >( ':focus' );
	const had = new Set( within( list, BOXES ).map( ( { value } ) => value ) );
	const { scrollTop } = list;

	list.replaceChildren( ...fresh.cloneNode( true ).childNodes );
	list.scrollTop = scrollTop;
	searchInBrowser( list );
	if ( ! focused ) {
		return;
	}

	const added = focused.matches( '.vitrin-options__more' )
		? within( list, `${ BOXES }:enabled` ).find(
				( { value } ) => ! had.has( value )
			)
		: undefined;
	const twin = within( list, '[name]:enabled' ).find(
		( { name, value, className, type } ) =>
			name === focused.name &&
			className === focused.className &&
			( type === 'submit' || value === focused.value )
	);
	// An option that was shown only for its tick goes when it is unticked.
	const heading = list.closest( 'details' )?.querySelector( 'summary' );
	( added ?? twin ?? heading )?.focus( { preventScroll: ! added } );
}

/** Gives each list the options that it has in a fresh page, if those are others. */
export function renewOptionLists( page: Document ): void {
	const freshLists = within< HTMLElement >( page, LISTS );

	for ( const list of within< HTMLElement >( document, LISTS ) ) {
		const fresh = freshLists.find(
			( { dataset } ) =>
				dataset.vitrinOptions === list.dataset.vitrinOptions
		);
		if ( fresh && shapeOf( fresh ) !== shapeOf( list ) ) {
			replaceOptions( list, fresh );
		}
	}
}
