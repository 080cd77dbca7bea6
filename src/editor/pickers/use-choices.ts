import { useEffect, useState } from '@wordpress/element';
import type { Choice, Source } from './source';

const TYPING_PAUSE = 250;

type Results = { status: 'loading' | 'done' | 'failed'; choices: Choice[] };

/** The matches for a search. A late reply never replaces a newer one. */
export function useSearch(
	source: Source,
	text: string
): Results & { retry: () => void } {
	const [ results, setResults ] = useState< Results >( {
		status: 'loading',
		choices: [],
	} );
	const [ attempt, setAttempt ] = useState( 0 );

	useEffect( () => {
		let isCurrent = true;
		setResults( ( { choices } ) => ( { status: 'loading', choices } ) );
		const timer = setTimeout(
			() =>
				source.search( text ).then(
					( choices ) =>
						isCurrent && setResults( { status: 'done', choices } ),
					() =>
						isCurrent &&
						setResults( { status: 'failed', choices: [] } )
				),
			text ? TYPING_PAUSE : 0
		);
		return () => {
			isCurrent = false;
			clearTimeout( timer );
		};
	}, [ source, text, attempt ] );

	return { ...results, retry: () => setAttempt( attempt + 1 ) };
}

/** The names of what is chosen: null for an ID that no longer exists, nothing while it is unknown. */
export function useLabels(
	source: Source,
	ids: number[],
	seen: Choice[]
): Map< number, string | null > {
	const [ labels, setLabels ] = useState(
		new Map< number, string | null >()
	);
	const known = new Map( [
		...labels,
		...seen.map( ( { id, label } ) => [ id, label ] as const ),
	] );
	const unknown = ids.filter( ( id ) => ! known.has( id ) ).join();

	useEffect( () => {
		setLabels(
			( old ) =>
				new Map( [
					...old,
					...seen.map( ( { id, label } ) => [ id, label ] as const ),
				] )
		);
	}, [ seen ] );

	useEffect( () => {
		if ( ! unknown ) {
			return;
		}
		const wanted = unknown.split( ',' ).map( Number );
		source.lookUp( wanted ).then(
			( found ) =>
				setLabels(
					( old ) =>
						new Map( [
							...old,
							...wanted.map(
								( id ) =>
									[
										id,
										found.find(
											( choice ) => choice.id === id
										)?.label ?? null,
									] as const
							),
						] )
				),
			// The IDs stay in the block, and show as numbers.
			() => {}
		);
	}, [ source, unknown ] );

	return known;
}
