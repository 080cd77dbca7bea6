import { Button, CheckboxControl, SearchControl } from '@wordpress/components';
import { useState } from '@wordpress/element';
import { __ } from '@wordpress/i18n';
import { ChosenList } from './ChosenList';
import { PAGE_SIZE } from './source';
import type { Source } from './source';
import { useLabels, useSearch } from './use-choices';
import { useNotes } from './use-notes';

const LIMIT = 100;

type Props = {
	source: Source;
	/** Of the search field. */
	label: string;
	ids: number[];
	onChange: ( ids: number[] ) => void;
	isOrdered?: boolean;
};

/** Picks products or terms. It searches on the server, so the catalogue's size does not matter. */
export function Picker( {
	source,
	label,
	ids,
	onChange,
	isOrdered = false,
}: Props ) {
	const [ text, setText ] = useState( '' );
	const { status, choices, retry } = useSearch( source, text.trim() );
	const labels = useLabels( source, ids, choices );
	const notes = useNotes( source.kind, [
		...ids,
		...choices.map( ( { id } ) => id ),
	] );
	const isFull = ids.length >= LIMIT;

	let message = '';
	if ( status === 'loading' ) {
		message = __( 'Searching…', 'vitrin' );
	} else if ( status === 'failed' ) {
		message = __( 'The search failed.', 'vitrin' );
	} else if ( isFull ) {
		message = __( 'That is the most you can choose.', 'vitrin' );
	} else if ( ! choices.length ) {
		message = __( 'Nothing found.', 'vitrin' );
	} else if ( choices.length >= PAGE_SIZE ) {
		message = __( 'Search to find more.', 'vitrin' );
	}

	return (
		<div className="vitrin-picker">
			<SearchControl
				__nextHasNoMarginBottom
				label={ label }
				placeholder={ label }
				value={ text }
				onChange={ setText }
			/>
			{ choices.length > 0 && (
				<ul
					className="vitrin-picker__results"
					aria-label={ __( 'Search results', 'vitrin' ) }
				>
					{ choices.map( ( choice ) => (
						<li key={ choice.id }>
							<CheckboxControl
								__nextHasNoMarginBottom
								label={ choice.label }
								help={ notes.get( choice.id )?.note }
								checked={ ids.includes( choice.id ) }
								disabled={
									isFull && ! ids.includes( choice.id )
								}
								onChange={ ( isChecked ) =>
									onChange(
										isChecked
											? [ ...ids, choice.id ]
											: ids.filter(
													( id ) => id !== choice.id
												)
									)
								}
							/>
						</li>
					) ) }
				</ul>
			) }
			<p role="status">
				{ message }{ ' ' }
				{ status === 'failed' && (
					<Button variant="link" onClick={ retry }>
						{ __( 'Try again', 'vitrin' ) }
					</Button>
				) }
			</p>
			{ ids.length > 0 && (
				<ChosenList
					ids={ ids }
					labels={ labels }
					notes={ notes }
					isOrdered={ isOrdered }
					onChange={ onChange }
				/>
			) }
		</div>
	);
}
