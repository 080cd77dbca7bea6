import type { Cart, Line } from '../../shared/cart';

export type RemovedLine = {
	line: Line;
	/** The keys of the rows that stood below it, so that its undo stays in its place. */
	before: readonly string[];
};

export type State = {
	readonly cart: Cart | null;
	readonly loadError: string | null;
	/** Quantities that the shopper has chosen and the server has yet to confirm. */
	readonly wanted: Readonly< Record< string, number > >;
	/** Lines on their way out or back. */
	readonly moving: readonly string[];
	readonly removed: readonly RemovedLine[];
	readonly pendingWrites: number;
};

export type Action =
	| { type: 'RECEIVE_CART'; cart: Cart; removedKey?: string }
	| { type: 'SET_LOAD_ERROR'; message: string | null }
	| { type: 'WANT_QUANTITY'; key: string; quantity: number | undefined }
	| { type: 'SET_MOVING'; key: string; isMoving: boolean }
	| { type: 'FORGET_REMOVED' }
	| { type: 'COUNT_WRITE'; by: 1 | -1 };

const INITIAL: State = {
	cart: null,
	loadError: null,
	wanted: {},
	moving: [],
	removed: [],
	pendingWrites: 0,
};

export type Row = { line: Line; isRemoved: boolean };

/** The cart's lines, with each removed one where it stood. */
export function rowsOf(
	cart: Cart | null,
	removed: readonly RemovedLine[]
): Row[] {
	const rows = ( cart?.items ?? [] ).map( ( line ) => ( {
		line,
		isRemoved: false,
	} ) );
	for ( const { line, before } of [ ...removed ].reverse() ) {
		const next = rows.findIndex( ( row ) =>
			before.includes( row.line.key )
		);
		rows.splice( next < 0 ? rows.length : next, 0, {
			line,
			isRemoved: true,
		} );
	}
	return rows;
}

function receive( state: State, cart: Cart, removedKey?: string ): State {
	const rows = rowsOf( state.cart, state.removed );
	const index = rows.findIndex( ( { line } ) => line.key === removedKey );
	const gone = rows[ index ];
	const before = rows.slice( index + 1 ).map( ( { line } ) => line.key );
	const removed = [
		...state.removed,
		...( gone ? [ { line: gone.line, before } ] : [] ),
	].filter(
		( { line } ) => ! cart.items.some( ( { key } ) => key === line.key )
	);
	return { ...state, cart, removed, loadError: null };
}

export function reducer( state: State = INITIAL, action: Action ): State {
	switch ( action.type ) {
		case 'RECEIVE_CART':
			return receive( state, action.cart, action.removedKey );
		case 'SET_LOAD_ERROR':
			return { ...state, loadError: action.message };
		case 'WANT_QUANTITY': {
			const { [ action.key ]: previous, ...others } = state.wanted;
			return {
				...state,
				wanted:
					action.quantity === undefined
						? others
						: { ...others, [ action.key ]: action.quantity },
			};
		}
		case 'SET_MOVING': {
			const others = state.moving.filter( ( key ) => key !== action.key );
			return {
				...state,
				moving: action.isMoving ? [ ...others, action.key ] : others,
			};
		}
		case 'FORGET_REMOVED':
			return { ...state, removed: [] };
		case 'COUNT_WRITE':
			return { ...state, pendingWrites: state.pendingWrites + action.by };
		default:
			return state;
	}
}
