/** Searches and unfolds long lists of options. */
import { __, _n, sprintf } from '@wordpress/i18n';
import { ApiError } from '../../store/api/errors';
import { fetchPart } from '../../store/api/fetch-list';
import { announce, showError } from '../runtime/later';
import { reasonOf } from '../pager/list-switcher';
import { archive, wantedAddress } from './archive';
import {
	LISTS,
	countShown,
	listNear,
	renewOptionLists,
	searchInBrowser,
} from './option-lists';
import { askFor, windowParams } from './option-windows';

const TYPING_PAUSE = 250;

const busyTurns = new WeakMap< HTMLElement, symbol >();

let latest: AbortController | undefined;
let typing: ReturnType< typeof setTimeout > | undefined;

/** @return Whether the options are now those that were asked for. */
async function loadOptions(): Promise< boolean > {
	latest?.abort();
	latest = new AbortController();
	const { signal } = latest;
	const address = wantedAddress();

	// The filters' answer that is on its way would bring the old options back, so it is asked for anew.
	if ( archive.awaited ) {
		await archive.show( address );
		return ! signal.aborted && ! archive.awaited;
	}

	try {
		const params = windowParams();
		const page = await fetchPart( address, 'filters', { params, signal } );
		if ( ! page.querySelector( LISTS ) ) {
			throw new ApiError( 'unknown_error' );
		}
		// A filter that was changed meanwhile has its own request, with these options and newer counts.
		if (
			signal.aborted ||
			archive.awaited ||
			address !== wantedAddress()
		) {
			return false;
		}
		renewOptionLists( page );
		return true;
	} catch ( error ) {
		if ( ! signal.aborted ) {
			showError( {
				text: reasonOf(
					error,
					__( 'The options could not be loaded.', 'vitrin' )
				),
			} );
		}
		return false;
	}
}

export async function unfold( button: HTMLElement ): Promise< void > {
	if ( button instanceof HTMLButtonElement ) {
		askFor( button );
		await loadOptions();
	}
}

export function searchOptions( field: HTMLInputElement ): void {
	const list = listNear( field );
	if ( ! list ) {
		return;
	}
	// The form is reset when a filter fails, and the search should outlive that.
	field.defaultValue = field.value;
	if ( field.name ) {
		askFor( field );
	}
	searchInBrowser( list );

	clearTimeout( typing );
	typing = setTimeout( async () => {
		const isShown =
			! field.name || ( await whileBusy( list, loadOptions ) );
		if ( isShown ) {
			list.scrollTop = 0;
			announce(
				sprintf(
					/* translators: %d: a number of a filter's options. */
					_n(
						'%d option',
						'%d options',
						countShown( list ),
						'vitrin'
					),
					countShown( list )
				)
			);
		}
	}, TYPING_PAUSE );
}

async function whileBusy(
	list: HTMLElement,
	work: () => Promise< boolean >
): Promise< boolean > {
	const turn = Symbol();
	busyTurns.set( list, turn );
	list.ariaBusy = 'true';
	const isDone = await work();
	// A newer search may have overtaken this one, and still be on its way.
	if ( busyTurns.get( list ) === turn ) {
		list.ariaBusy = null;
	}
	return isDone;
}
