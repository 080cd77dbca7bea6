/** Which overlays are open, and what the shopper is being told. */
import { createReduxStore } from '@wordpress/data';

export type Overlay = {
	id: string;
	/** Opens above what is open, as a lightbox does. Any other overlay replaces what is open. */
	isStacked: boolean;
	/** Back closes it. Only what the shopper opened may claim that. */
	ownsHistory: boolean;
};

export type Notice = {
	kind: 'error' | 'info' | 'success';
	text: string;
	link?: { url: string; label: string };
	/** A button, such as Undo. Pressing it dismisses the notice. */
	action?: { label: string; run: () => void };
};

type State = {
	readonly overlays: readonly Overlay[];
	readonly notice: Notice | null;
	readonly announcement: { text: string } | null;
};

const actions = {
	openOverlay: (
		id: string,
		options: Partial< Omit< Overlay, 'id' > > = {}
	) =>
		( {
			type: 'OPEN_OVERLAY',
			overlay: { id, isStacked: false, ownsHistory: true, ...options },
		} ) as const,
	/** Closes those above it too. */
	closeOverlay: ( id: string ) => ( { type: 'CLOSE_OVERLAY', id } ) as const,
	showNotice: ( notice: Notice ) =>
		( { type: 'SET_NOTICE', notice } ) as const,
	dismissNotice: () => ( { type: 'SET_NOTICE', notice: null } ) as const,
	/** Tells screen readers only. */
	announce: ( text: string ) => ( { type: 'ANNOUNCE', text } ) as const,
};

type Action = ReturnType< ( typeof actions )[ keyof typeof actions ] >;

const INITIAL: State = { overlays: [], notice: null, announcement: null };

function reducer( state: State = INITIAL, action: Action ): State {
	switch ( action.type ) {
		case 'OPEN_OVERLAY': {
			const { overlay } = action;
			return state.overlays.some( ( { id } ) => id === overlay.id )
				? state
				: {
						...state,
						announcement: null,
						overlays: [
							...( overlay.isStacked ? state.overlays : [] ),
							overlay,
						],
					};
		}
		case 'CLOSE_OVERLAY': {
			const index = state.overlays.findIndex(
				( { id } ) => id === action.id
			);
			// What was said inside an overlay goes with it.
			return index < 0
				? state
				: { ...INITIAL, overlays: state.overlays.slice( 0, index ) };
		}
		case 'SET_NOTICE':
			return { ...state, notice: action.notice };
		case 'ANNOUNCE':
			return { ...state, announcement: { text: action.text } };
		default:
			return state;
	}
}

const selectors = {
	getOverlays: ( state: State ) => state.overlays,
	getTopOverlay: ( state: State ) => state.overlays.at( -1 )?.id ?? null,
	isOverlayOpen: ( state: State, id: string ) =>
		state.overlays.some( ( overlay ) => overlay.id === id ),
	getNotice: ( state: State ) => state.notice,
	getAnnouncement: ( state: State ) => state.announcement,
};

export const uiStore = createReduxStore( 'vitrin/ui', {
	reducer,
	actions,
	selectors,
} );
