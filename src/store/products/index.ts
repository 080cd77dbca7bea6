/** What shoppers have chosen in each form, and what has been fetched about products. */
import { createReduxStore } from '@wordpress/data';
import type { Facts, QuickView, Variation } from '../../shared/product';
import type { Choice } from '../../shared/variations';
import { request } from '../api/request';

// How long a fetched price or stock may be shown again without asking.
const FRESH_FOR = 30000;

export type FormState = {
	choice: Choice;
	/** Null until the choice is complete and its details have come. */
	variation: Variation | null;
	isLoading: boolean;
};

type State = Readonly< Record< string, FormState > >;
type Action = { type: 'SET_FORM'; formId: string; form: FormState };
type Context = {
	dispatch: ( action: Action ) => void;
	select: { getForm: ( formId: string ) => FormState | undefined };
};

export function createProductsStore() {
	const fetched = new Map<
		string,
		{ reply: Promise< unknown >; at: number }
	>();
	let opening: { id: number; controller: AbortController } | undefined;

	function get< Reply >(
		route: string,
		signal?: AbortSignal
	): Promise< Reply > {
		const known = fetched.get( route );
		if ( known && Date.now() - known.at < FRESH_FOR ) {
			return known.reply as Promise< Reply >;
		}
		const entry = {
			reply: request< Reply >( {
				path: `/vitrin/v1/products/${ route }`,
				signal,
			} ),
			at: Date.now(),
		};
		const forget = () =>
			fetched.get( route ) === entry && fetched.delete( route );
		fetched.set( route, entry );
		signal?.addEventListener( 'abort', forget );
		entry.reply.then(
			() => signal?.removeEventListener( 'abort', forget ),
			forget
		);
		return entry.reply;
	}

	const actions = {
		setForm: ( formId: string, form: FormState ): Action => ( {
			type: 'SET_FORM',
			formId,
			form,
		} ),

		/** Stores the choice at once, and its variation's details when they come, unless a newer choice has. */
		choose:
			(
				formId: string,
				choice: Choice,
				productId: number,
				variationId: number
			) =>
			async ( { dispatch, select }: Context ) => {
				const set = (
					variation: Variation | null,
					isLoading = false
				) =>
					dispatch(
						actions.setForm( formId, {
							choice,
							variation,
							isLoading,
						} )
					);
				const isCurrent = () =>
					select.getForm( formId )?.choice === choice;

				set( null, !! variationId );
				try {
					const variation = variationId
						? await get< Variation >(
								`${ productId }/variations/${ variationId }`
							)
						: null;
					if ( variation && isCurrent() ) {
						set( variation );
					}
				} catch ( error ) {
					if ( isCurrent() ) {
						set( null );
						throw error;
					}
				}
			},

		/** Of the product, and of each child if it is a group. */
		fetchFacts: ( id: number ) => () =>
			get< ( Facts & { id: number } )[] >( `${ id }/facts` ),

		/** The variations' stock after other plugins have had their say, in the order of the IDs. */
		fetchStocks: ( id: number, variationIds: number[] ) => async () =>
			(
				await get< { stocks: number[] } >(
					`${ id }/stock?ids=${ variationIds.join() }`
				)
			).stocks,

		/** A variation's gallery as HTML, or for 0 the product's. `look` has the gallery block's attributes. */
		fetchGallery:
			( id: number, variation: number, look: Record< string, string > ) =>
			() =>
				get< { html?: string } >(
					`${ id }/gallery?${ new URLSearchParams( {
						variation: String( variation ),
						...look,
					} ) }`
				),

		/** Drops what has been fetched about a product, once that is known to be out of date. */
		forget: ( id: number ) => () => {
			for ( const route of fetched.keys() ) {
				if ( route.startsWith( `${ id }/` ) ) {
					fetched.delete( route );
				}
			}
		},

		/** Asking for another product aborts this request. */
		fetchQuickView:
			( id: number, hasForm = true ) =>
			() => {
				if ( opening?.id !== id ) {
					opening?.controller.abort();
					opening = { id, controller: new AbortController() };
				}
				return get< QuickView >(
					`${ id }/quick-view${ hasForm ? '' : '?form=0' }`,
					opening.controller.signal
				);
			},
	};

	return createReduxStore( 'vitrin/products', {
		reducer: ( state: State = {}, action: Action ): State =>
			action.type === 'SET_FORM'
				? { ...state, [ action.formId ]: action.form }
				: state,
		actions,
		selectors: {
			getForm: ( state: State, formId: string ): FormState | undefined =>
				state[ formId ],
		},
	} );
}

export const productsStore = createProductsStore();
