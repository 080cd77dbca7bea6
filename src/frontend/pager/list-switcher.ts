/** Replaces a list with that of another address: for the shop's filters, and a post list's categories. */
import { __ } from '@wordpress/i18n';
import { emit } from '../../shared/events';
import { animateIn, itemsOf } from '../../shared/list-items';
import { saveLists, snapshotOf } from '../../shared/list-snapshots';
import { afterPaint } from '../../shared/motion';
import { ApiError } from '../../store/api/errors';
import { findList } from '../../store/api/fetch-list';
import { showError, withUi } from '../runtime/later';
import { navigate, pushUrl } from '../overlay/history';
import { fetchPages } from './join-pages';
import { leftAddress } from './left-address';

/** What differs from one kind of list to another. */
export type ListControls = {
	/** The list's `data-vitrin-list`. */
	key: string;
	/** Says that the list could not be loaded. */
	failure: string;
	/** What two addresses share when they are pages of the same list. */
	stateOf: ( address: string ) => string;
	/** Brings the controls up to date, before the fresh list takes its place. */
	renew: ( fresh: HTMLElement, asked: string ) => void;
	/** What the request asks for beside the list. */
	params?: () => Record< string, string >;
	onBusy?: ( isBusy: boolean ) => void;
	onShown?: ( fresh: HTMLElement, hasLostFocus: boolean ) => void;
	/** The shopper's choice has become a step in the browser's history. */
	onStep?: () => void;
	onFailure?: () => void;
};

export class ListSwitcher {
	private controls: ListControls;
	private shownState: string;
	private pending: { address: string; request: AbortController } | null =
		null;

	constructor( controls: ListControls, shownAddress: string ) {
		this.controls = controls;
		this.shownState = controls.stateOf( shownAddress );
	}

	/** The address whose list is on its way. */
	get awaited(): string | undefined {
		return this.pending?.address;
	}

	/** Shows an address's list, with one request. A newer call overtakes it. */
	async show( address: string, { isNewStep = true } = {} ): Promise< void > {
		const { key, stateOf, onStep } = this.controls;
		const list = findList( document, key );
		// The controls may be beside another plugin's list.
		if ( ! list ) {
			return navigate( address );
		}

		const request = new AbortController();
		if ( ! this.pending ) {
			saveLists( leftAddress() );
		}
		const had = isNewStep ? undefined : snapshotOf( list );
		this.pending?.request.abort();
		this.setPending( list, { address, request } );
		await afterPaint();
		withUi( ( ui ) => ui.dismissNotice() );

		try {
			const fresh = await this.fetch(
				had?.pages ?? [ address ],
				request.signal
			);
			request.signal.throwIfAborted();

			const reached = isNewStep
				? ( fresh.dataset.address ?? address )
				: address;
			const isStep = isNewStep && stateOf( reached ) !== this.shownState;
			this.shownState = stateOf( reached );
			if ( isStep ) {
				await pushUrl( reached );
				request.signal.throwIfAborted();
			}
			this.setPending( list, null );
			this.replace( list, fresh, address );

			if ( had ) {
				window.scrollTo( { top: had.top, behavior: 'instant' } );
			} else if ( isStep ) {
				onStep?.();
			}
		} catch ( error ) {
			if ( request.signal.aborted ) {
				return;
			}
			if ( ! isNewStep ) {
				// The address has already changed, and the page must not go on showing another address's
				// list.
				return window.location.reload();
			}
			this.setPending( list, null );
			this.fail( address, error );
		}
	}

	/** Back and Forward. The entries of overlays, anchors and other lists leave this list as it is. */
	followHistory(): void {
		const { href } = window.location;
		if ( this.controls.stateOf( href ) !== this.shownState ) {
			this.accept( href );
			this.show( href, { isNewStep: false } );
		}
	}

	/** For when the browser's address has been changed by someone else. */
	accept( address: string ): void {
		this.shownState = this.controls.stateOf( address );
	}

	fetch( pages: string[], signal?: AbortSignal ): Promise< HTMLElement > {
		const { key, params } = this.controls;
		return fetchPages( pages, key, { params: params?.(), signal } );
	}

	replace( list: HTMLElement, fresh: HTMLElement, asked: string ): void {
		const focused = list.ownerDocument.activeElement;
		const items = itemsOf( fresh );

		this.controls.renew( fresh, asked );
		list.replaceWith( fresh );
		window.vitrin.scan( fresh );
		animateIn( fresh.dataset.grown ? [] : items );
		this.controls.onShown?.(
			fresh,
			! focused?.isConnected &&
				fresh.ownerDocument.activeElement === document.body
		);
		emit( 'vitrin:list-changed', { list: fresh, items, reason: 'filter' } );
	}

	private setPending(
		list: HTMLElement,
		pending: ListSwitcher[ 'pending' ]
	) {
		this.pending = pending;
		list.ariaBusy = pending ? 'true' : null;
		this.controls.onBusy?.( !! pending );
	}

	private fail( address: string, error: unknown ) {
		this.controls.onFailure?.();
		showError( {
			text: reasonOf( error, this.controls.failure ),
			link: { url: address, label: __( 'Try again', 'vitrin' ) },
		} );
	}
}

/** A lost or slow connection is named, since the shopper can do something about it. */
export const reasonOf = ( error: unknown, otherwise: string ) =>
	error instanceof ApiError &&
	[ 'fetch_error', 'timeout' ].includes( error.code )
		? error.message
		: otherwise;
