/** The `compare` block's controls. They change the store, and `use-table.ts` has the table follow it. */
import { dispatch, select } from '@wordpress/data';
import { __ } from '@wordpress/i18n';
import { LIMIT, compareStore } from '../../store/compare';
import { uiStore } from '../../store/ui';
import { renderIsland } from '../runtime/render-island';
import { replaceOwn, succeeded } from './changes';
import { Status } from './Status';
import { contentsOf, isSame, slotOf } from './use-table';

const started = new WeakSet< HTMLElement >();

export function startTable( block: HTMLElement ): void {
	const status = block.querySelector< HTMLElement >(
		'.vitrin-compare__status'
	);
	if ( ! status || started.has( block ) ) {
		return;
	}
	started.add( block );

	// A link that names other products than her own is only shown. She decides whether it becomes her list.
	const { asked, shown } = contentsOf( block );
	const isFromLink = ! block.dataset.vitrinStored;
	if ( isFromLink && ! isSame( asked, select( compareStore ).getIds() ) ) {
		dispatch( compareStore ).showLinked( shown );
	}
	renderIsland( <Status block={ block } />, status );
}

/** The control is about to be replaced, so the focus moves to what holds the table. */
function leave( control: HTMLElement ): number {
	const block = control.closest< HTMLElement >( '[data-block]' );
	if ( block ) {
		// The click may have come before the block was mounted.
		startTable( block );
		slotOf( block )?.focus( { preventScroll: true } );
	}
	return Number( control.dataset.id );
}

export async function add( control: HTMLElement ): Promise< void > {
	const id = leave( control );
	const linked = select( compareStore ).getLinked();
	if ( linked ) {
		dispatch( compareStore ).showLinked(
			[ ...new Set( [ ...linked, id ] ) ].slice( 0, LIMIT )
		);
	} else {
		succeeded( await dispatch( compareStore ).add( id ) );
	}
}

export async function remove( control: HTMLElement ): Promise< void > {
	const id = leave( control );
	const { getIds, getLinked } = select( compareStore );
	const rest = ( getLinked() ?? getIds() ).filter( ( each ) => each !== id );
	const text = __( 'The product was removed from the comparison.', 'vitrin' );
	if ( getLinked() ) {
		dispatch( compareStore ).showLinked( rest );
		dispatch( uiStore ).announce( text );
	} else {
		await replaceOwn( rest, text );
	}
}

export async function copyLink( button: HTMLElement ): Promise< void > {
	const field = button.parentElement?.querySelector( 'input' );
	const { showNotice } = dispatch( uiStore );
	try {
		await navigator.clipboard.writeText( field?.value ?? '' );
		showNotice( {
			kind: 'success',
			text: __( 'The link was copied.', 'vitrin' ),
		} );
	} catch {
		// The browser has refused, or the site has no HTTPS.
		field?.select();
		showNotice( {
			kind: 'info',
			text: __( 'The link is selected, for you to copy.', 'vitrin' ),
		} );
	}
}
