import { Button } from '@wordpress/components';
import { __, _x, sprintf } from '@wordpress/i18n';
import { chevronDown, chevronUp, closeSmall } from '@wordpress/icons';
import type { Note } from './use-notes';

type Props< Id > = {
	ids: Id[];
	labels: Map< Id, string | null >;
	notes?: Map< Id, Note >;
	isOrdered: boolean;
	onChange: ( ids: Id[] ) => void;
};

export function ChosenList< Id extends number | string >( {
	ids,
	labels,
	notes,
	isOrdered,
	onChange,
}: Props< Id > ) {
	const without = ( id: Id ) => ids.filter( ( other ) => other !== id );

	function move( id: Id, index: number ) {
		const others = without( id );
		onChange( [
			...others.slice( 0, index ),
			id,
			...others.slice( index ),
		] );
	}

	return (
		<ul
			className="vitrin-picker__chosen"
			aria-label={ _x(
				'Chosen',
				'the products or terms that have been picked',
				'vitrin'
			) }
		>
			{ ids.map( ( id, index ) => {
				const note = notes?.get( id )?.note;
				// A user who may not read drafts gets no name for one, and the note says why.
				const name =
					labels.get( id ) === null && ! note
						? sprintf(
								/* translators: %d: the ID of a product or term. */
								__( '#%d (no longer available)', 'vitrin' ),
								Number( id )
							)
						: ( labels.get( id ) ?? `#${ id }` );
				return (
					<li key={ id }>
						<span className="vitrin-picker__name">
							{ name }
							{ note && (
								<span className="vitrin-picker__note">
									{ ' ' }
									{ note }
								</span>
							) }
						</span>
						{ isOrdered && (
							<>
								<Button
									size="small"
									icon={ chevronUp }
									label={ sprintf(
										/* translators: %s: a product's name. */
										__( 'Move %s up', 'vitrin' ),
										name
									) }
									disabled={ index === 0 }
									accessibleWhenDisabled
									onClick={ () => move( id, index - 1 ) }
								/>
								<Button
									size="small"
									icon={ chevronDown }
									label={ sprintf(
										/* translators: %s: a product's name. */
										__( 'Move %s down', 'vitrin' ),
										name
									) }
									disabled={ index === ids.length - 1 }
									accessibleWhenDisabled
									onClick={ () => move( id, index + 1 ) }
								/>
							</>
						) }
						<Button
							size="small"
							icon={ closeSmall }
							label={ sprintf(
								/* translators: %s: a product's name. */
								__( 'Remove %s', 'vitrin' ),
								name
							) }
							onClick={ () => onChange( without( id ) ) }
						/>
					</li>
				);
			} ) }
		</ul>
	);
}
