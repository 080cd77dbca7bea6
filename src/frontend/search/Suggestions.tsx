import { useDispatch, useSelect } from '@wordpress/data';
import { useEffect, useId } from '@wordpress/element';
import { __, _n, sprintf } from '@wordpress/i18n';
import { isPlainClick } from '../../shared/clicks';
import { emit } from '../../shared/events';
import { searchStore } from '../../store/search';
import type { Search } from '../../store/search';
import { fromRecent, fromReply } from './choices';
import type { Choice } from './choices';
import { categoryOf, isEnough, leaveFor, resultsUrl } from './form';
import { READING_TIME, noteRead } from './tally';
import { useCombobox } from './use-combobox';
import { useTyping } from './use-typing';

type Props = {
	form: HTMLFormElement;
	input: HTMLInputElement;
	isPinned: boolean;
};

function noteOn( { query, reply, error }: Search ): string {
	if ( reply?.corrected && reply.dropped?.length ) {
		return sprintf(
			/* translators: 1: words of a search that were left out. 2: the rest of that search. */
			__(
				'Nothing matched with “%1$s”. Showing results for “%2$s”',
				'vitrin'
			),
			reply.dropped.join( ' ' ),
			reply.corrected
		);
	}
	if ( reply?.corrected ) {
		return sprintf(
			/* translators: %s: a search as it was corrected. */
			__( 'Showing results for “%s”', 'vitrin' ),
			reply.corrected
		);
	}
	return reply && ! reply.suggestions.length && ! reply.pages?.length
		? sprintf(
				/* translators: %s: what the shopper typed. */
				__( 'No results for “%s”', 'vitrin' ),
				query
			)
		: error;
}

export function Suggestions( { form, input, isPinned }: Props ) {
	const listId = `vitrin-search${ useId() }`;
	const text = useTyping( input, form );
	const search = useSelect(
		( select ) => select( searchStore ).getSearch(),
		[]
	);
	const recent = useSelect(
		( select ) => select( searchStore ).getRecent(),
		[]
	);
	const { forgetRecent } = useDispatch( searchStore );

	const urlOf = ( query: string ) => resultsUrl( form, query );
	const reply = isEnough( text ) ? search.reply : null;
	const groups = (
		reply
			? fromReply( reply, urlOf( text ) )
			: fromRecent( text ? [] : recent, urlOf )
	).filter( ( { choices } ) => choices.length );
	const choices = groups.flatMap( ( group ) => group.choices );
	const idOf = ( { key }: Choice ) => `${ listId }${ key }`;

	// A search within a category says little of what the shop lacks.
	const isCounted = !! reply && ! categoryOf( form );
	useEffect( () => {
		const timer = setTimeout(
			() => isCounted && noteRead( search.query ),
			READING_TIME
		);
		return () => clearTimeout( timer );
	}, [ isCounted, search.query ] );

	function choose( choice: Choice ) {
		if ( choice.productId ) {
			emit( 'vitrin:suggestion-chosen', {
				query: search.query,
				productId: choice.productId,
			} );
		}
		if ( isCounted ) {
			noteRead( search.query );
		}
		if ( choice.url ) {
			leaveFor( choice.url, choice.query ?? text );
		} else {
			forgetRecent();
		}
	}

	const { isOpen, activeId } = useCombobox( {
		input,
		listId,
		isPinned,
		ids: choices.map( idOf ),
	} );
	const note = isOpen && isEnough( text ) ? noteOn( search ) : '';
	const count = isOpen
		? ( reply?.suggestions.length ?? 0 ) + ( reply?.pages?.length ?? 0 )
		: 0;

	useEffect( () => {
		form.toggleAttribute( 'data-loading', isOpen && search.isLoading );
	} );

	return (
		<>
			<div className="vitrin-hidden" role="status">
				{ note }{ ' ' }
				{ count > 0 &&
					sprintf(
						/* translators: %d: a number of products and pages. */
						_n(
							'%d suggestion',
							'%d suggestions',
							count,
							'vitrin'
						),
						count
					) }
			</div>
			{ /* eslint-disable-next-line jsx-a11y/no-static-element-interactions -- It only keeps focus in the field. */ }
			<div
				className="vitrin-suggestions"
				hidden={ ! isOpen || ! ( note || choices.length ) }
				onMouseDown={ ( event ) => event.preventDefault() }
			>
				{ note && (
					<p className="vitrin-suggestions__note" aria-hidden="true">
						{ note }
					</p>
				) }
				<div
					id={ listId }
					role="listbox"
					tabIndex={ -1 }
					aria-label={ __( 'Suggestions', 'vitrin' ) }
					hidden={ ! choices.length }
				>
					{ groups.map( ( { label, choices: members } ) => (
						<div
							key={ label ?? '' }
							role={ label ? 'group' : 'none' }
							aria-label={ label }
							className={
								label ? undefined : 'vitrin-suggestions__end'
							}
						>
							{ label && (
								<div
									className="vitrin-suggestions__label"
									aria-hidden="true"
								>
									{ label }
								</div>
							) }
							{ members.map( ( choice ) => (
								<a
									key={ choice.key }
									id={ idOf( choice ) }
									className={ `vitrin-suggestion vitrin-suggestion--${ choice.kind }` }
									role="option"
									aria-selected={
										idOf( choice ) === activeId
									}
									tabIndex={ -1 }
									href={ choice.url }
									onClick={ ( event ) => {
										if (
											isPlainClick( event.nativeEvent )
										) {
											event.preventDefault();
											choose( choice );
										}
									} }
								>
									{ choice.content }
								</a>
							) ) }
						</div>
					) ) }
				</div>
			</div>
		</>
	);
}
