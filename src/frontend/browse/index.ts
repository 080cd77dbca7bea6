/** The archive's toolbar and filters. */
import { closest } from '../../shared/clicks';
import { jQueryOn } from '../../shared/jquery';
import { afterPaint } from '../../shared/motion';
import {
	WIDE,
	hasSidebar,
	isSidebarShown,
	paintViewControls,
	prefer,
} from '../../shared/shop-view';
import { loadRuntime } from '../runtime/later';
import { withChange } from './addresses';
import { shownBar, watchBar } from './bar';
import { closeDrawer, openDrawer, returnToPage } from './drawer';
import { searchOptions, unfold } from './load-options';
import { SEARCHES } from './option-lists';
import { WINDOW_FIELDS } from './option-windows';
import {
	fieldOf,
	followMovedSliders,
	followSlider,
	isSlider,
} from './range-slider';
import { acceptForeignChange, archive, wantedAddress } from './archive';

type Field = HTMLInputElement | HTMLSelectElement;

const FORM = 'form[data-vitrin-browse]';

/** The form's fields that filter or sort, as opposed to those that search a long list of options. */
const FIELDS = `${ FORM } :is(input, select)[name]:not(${ WINDOW_FIELDS })`;

/** Each press of an arrow key on the slider is a change. */
const SLIDER_PAUSE = 300;

let sliding: ReturnType< typeof setTimeout > | undefined;

function apply( fields: Field[] ) {
	const address = fields.reduce( withChange, wantedAddress() );
	if ( fields.length && address !== wantedAddress() ) {
		archive.show( address );
	}
}

const rangeFields = () => [
	...document.querySelectorAll< HTMLInputElement >( `${ FORM } [inputmode]` ),
];

function isEdited( field: Field ): boolean {
	return field instanceof HTMLSelectElement
		? ! field.selectedOptions[ 0 ]?.defaultSelected
		: field.checked !== field.defaultChecked ||
				field.value !== field.defaultValue;
}

document.addEventListener( 'input', ( event ) => {
	const search = closest< HTMLInputElement >( event, SEARCHES );
	if ( search ) {
		searchOptions( search );
	} else if ( isSlider( event.target ) ) {
		followSlider( event.target );
	}
} );

document.addEventListener( 'change', ( event ) => {
	const field = closest< Field >( event, FIELDS );
	if ( field ) {
		apply( [ field ] );
	} else if ( isSlider( event.target ) && fieldOf( event.target ) ) {
		clearTimeout( sliding );
		sliding = setTimeout( () => apply( rangeFields() ), SLIDER_PAUSE );
	}
} );

// Pressing Enter in a field has already fired `change`, so the submit needs no request.
document.addEventListener(
	'submit',
	( event ) => closest( event, FORM ) && event.preventDefault()
);

window.addEventListener( 'popstate', () => archive.followHistory() );
jQueryOn( document )?.on( 'woof_ajax_done', acceptForeignChange );

window.matchMedia( WIDE ).addEventListener( 'change', () => {
	paintViewControls();
	if ( hasSidebar() || shownBar() ) {
		returnToPage();
	}
} );

if ( document.querySelector( '[data-layout=bar]' ) ) {
	watchBar();
}

// The drawer and the notices need React, which is fetched meanwhile.
loadRuntime().catch( () => {} );

// What the shopper did before this script arrived.
document.documentElement.classList.add( 'vitrin-browsing' );
paintViewControls();
followMovedSliders();
apply(
	[
		...document.querySelectorAll< Field >(
			`${ FIELDS }:not([inputmode]:focus)`
		),
	].filter( isEdited )
);
[ ...document.querySelectorAll< HTMLInputElement >( SEARCHES ) ]
	.filter( isEdited )
	.forEach( searchOptions );

async function toggleFilters( link: HTMLElement ) {
	const bar = shownBar();
	if ( bar ) {
		bar.querySelector( 'summary' )?.focus();
	} else if ( hasSidebar() ) {
		prefer( 'sidebar', isSidebarShown() ? 'hidden' : 'shown' );
	} else {
		// Without React the link does what it does without JavaScript: the filters cover the page.
		await afterPaint()
			.then( openDrawer )
			.catch( () =>
				window.location.assign( link.getAttribute( 'href' ) ?? '' )
			);
	}
}

window.vitrin.define( 'browse', {
	actions: {
		follow: ( link ) => archive.show( link.getAttribute( 'href' ) ?? '' ),
		display: ( button ) =>
			prefer( 'display', button.getAttribute( 'value' ) ?? '' ),
		toggle: toggleFilters,
		unfold,
		show: () => afterPaint().then( closeDrawer ),
	},
} );
