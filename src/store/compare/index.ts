/** The products that the shopper compares, which her browser keeps, and those of a link that she has opened. */
import { createReduxStore } from '@wordpress/data';
import { __, sprintf } from '@wordpress/i18n';
import { changeList, readList } from '../../shared/stored-lists';

/** `includes/storefront/Compare/CompareLink.php` has the same. */
export const LIMIT = 4;

type Ids = readonly number[];
type State = {
	/** In the order that she added them. */
	readonly own: Ids;
	/** What the table shows in the place of her own list, or null. It is not stored. */
	readonly linked: Ids | null;
};
type Action = { type: 'SET_COMPARISON'; state: Partial< State > };
type Context = { dispatch: ( action: Action ) => void };

const set = ( state: Partial< State > ): Action => ( {
	type: 'SET_COMPARISON',
	state,
} );

const read = () =>
	readList( 'compare' )
		.slice( 0, LIMIT )
		.map( ( { id } ) => id )
		.reverse();

const itemsOf = ( ids: Ids ) => ids.map( ( id ) => ( { id, productId: id } ) );

/** Gives why it failed, or nothing. */
function change( { dispatch }: Context, add: Ids, remove: Ids ): string {
	const isKept = changeList(
		'compare',
		itemsOf( add ).reverse(),
		itemsOf( remove )
	);
	dispatch( set( { own: read() } ) );
	return isKept
		? ''
		: __(
				'Your browser does not let this shop keep a list of products to compare.',
				'vitrin'
			);
}

const actions = {
	add: ( id: number ) => ( context: Context ) => {
		const own = read();
		if ( own.length < LIMIT || own.includes( id ) ) {
			return change( context, own.includes( id ) ? [] : [ id ], [] );
		}
		return sprintf(
			/* translators: %d: a number, 4. */
			__(
				'You can compare up to %d products. Remove one to make room.',
				'vitrin'
			),
			LIMIT
		);
	},
	remove: ( ids: Ids ) => ( context: Context ) => change( context, [], ids ),
	replace: ( ids: Ids ) => ( context: Context ) =>
		change(
			context,
			ids,
			readList( 'compare' )
				.map( ( { id } ) => id )
				.filter( ( id ) => ! ids.includes( id ) )
		),
	showLinked: ( linked: State[ 'linked' ] ) => set( { linked } ),
	refresh: () => set( { own: read() } ),
};

export const compareStore = createReduxStore( 'vitrin/compare', {
	reducer: (
		state: State = { own: read(), linked: null },
		action: Action
	): State =>
		action.type === 'SET_COMPARISON'
			? { ...state, ...action.state }
			: state,
	actions,
	selectors: {
		getIds: ( state: State ) => state.own,
		getLinked: ( state: State ) => state.linked,
	},
} );
