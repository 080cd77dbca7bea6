/** The buttons that add a product to the comparison, and take it out. */
import { dispatch, select } from '@wordpress/data';
import { __, _n, sprintf } from '@wordpress/i18n';
import { compareStore } from '../../store/compare';
import { uiStore } from '../../store/ui';
import { comparisonOf } from './address';

const productOf = ( button: HTMLElement ) =>
	Number( button.getAttribute( 'value' ) );

/** The button's product, in whichever language it was added. */
function comparedOf( button: HTMLElement ) {
	const same = [
		productOf( button ),
		...( button.dataset.same?.split( ' ' ).map( Number ) ?? [] ),
	];
	return select( compareStore )
		.getIds()
		.filter( ( id ) => same.includes( id ) );
}

export function paintButton( button: HTMLElement ): void {
	const isPressed = comparedOf( button ).length > 0;
	const link = button.nextElementSibling;
	button.setAttribute( 'aria-pressed', `${ isPressed }` );
	if ( link instanceof HTMLAnchorElement ) {
		link.href = comparisonOf( select( compareStore ).getIds() );
		link.hidden = ! isPressed;
	}
}

export function paintAll(): void {
	document
		.querySelectorAll< HTMLElement >(
			'[data-vitrin-action="compare:toggle"]'
		)
		.forEach( paintButton );
}

export async function toggle( button: HTMLElement ): Promise< void > {
	const { add, remove } = dispatch( compareStore );
	const { announce, dismissNotice, showNotice } = dispatch( uiStore );
	const compared = comparedOf( button );
	const fault = await ( compared.length
		? remove( compared )
		: add( productOf( button ) ) );
	const ids = select( compareStore ).getIds();

	if ( fault ) {
		// Where storage is blocked, she can still build a comparison on its own page.
		const url = comparisonOf( ids.length ? ids : [ productOf( button ) ] );
		showNotice( {
			kind: 'error',
			text: fault,
			link: { url, label: __( 'View comparison', 'vitrin' ) },
		} );
		return;
	}
	dismissNotice();
	announce(
		sprintf(
			/* translators: %d: a number. */
			_n(
				'%d product to compare.',
				'%d products to compare.',
				ids.length,
				'vitrin'
			),
			ids.length
		)
	);
	// The loader has let the shortcut wait while the list was empty.
	window.vitrin.scan( document );
}
