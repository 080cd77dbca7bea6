/** The filters as a row of drop-downs. Each is a `details`, which opens and closes by itself. */
import { whenLeft } from '../../shared/dropdown';
import { WIDE } from '../../shared/shop-view';

const BAR = '.vitrin-filters[data-layout=bar]';

/** Null on a narrow screen, where the bar's form is in the drawer. */
export const shownBar = () =>
	window.matchMedia( WIDE ).matches
		? document.querySelector< HTMLElement >( BAR )
		: null;

const openGroup = () =>
	shownBar()?.querySelector< HTMLDetailsElement >( 'details[open]' );

/** A drop-down near the end of the row hangs from its other corner. */
function keepInside( group: HTMLDetailsElement ) {
	group.classList.remove( 'vitrin-filters__group--flipped' );
	const panel = group.lastElementChild?.getBoundingClientRect();
	const bar = shownBar()?.getBoundingClientRect();

	if (
		panel &&
		bar &&
		( panel.right > bar.right + 1 || panel.left < bar.left - 1 )
	) {
		group.classList.add( 'vitrin-filters__group--flipped' );
	}
}

export function watchBar(): void {
	whenLeft( openGroup, ( group ) => ( group.open = false ) );

	document.addEventListener( 'keydown', ( { key, target } ) => {
		const group = openGroup();
		// In a search field, the first Escape clears the text.
		const isClearing =
			target instanceof HTMLInputElement &&
			target.type === 'search' &&
			!! target.value;
		if ( group && key === 'Escape' && ! isClearing ) {
			group.querySelector( 'summary' )?.focus();
			group.open = false;
		}
	} );

	const place = () => {
		const group = openGroup();
		return group && keepInside( group );
	};
	// The event does not bubble.
	document.addEventListener( 'toggle', place, true );
	place();
}
