import { Button } from '@wordpress/components';
import { __, _x, sprintf } from '@wordpress/i18n';
import { Problem } from './Problem';
import { useRoute } from './use-route';

/** See `includes/storefront/SearchBox/SearchCounts.php`. */
type Count = { query: string; language: string; count: number };

type Props = { onAddSynonym: ( query: string ) => void };

function Counts( {
	title,
	counts,
	onAddSynonym,
}: Props & { title: string; counts: Count[] } ) {
	return (
		<div className="vitrin-settings__part">
			<h3>{ title }</h3>
			{ counts.length ? (
				<table aria-label={ title }>
					<thead>
						<tr>
							<th scope="col">
								{ __( 'Searched for', 'vitrin' ) }
							</th>
							<th scope="col">
								{ _x( 'Times', 'how often', 'vitrin' ) }
							</th>
							<td />
						</tr>
					</thead>
					<tbody>
						{ counts.map( ( { query, language, count } ) => (
							<tr key={ `${ language } ${ query }` }>
								<th scope="row">
									{ query }
									{ language && <small>{ language }</small> }
								</th>
								<td>{ count }</td>
								<td>
									<Button
										variant="link"
										aria-label={ sprintf(
											/* translators: %s: a search. */
											__(
												'Add a synonym for “%s”',
												'vitrin'
											),
											query
										) }
										onClick={ () => onAddSynonym( query ) }
									>
										{ __( 'Add a synonym', 'vitrin' ) }
									</Button>
								</td>
							</tr>
						) ) }
					</tbody>
				</table>
			) : (
				<p>{ __( 'None in the last 90 days.', 'vitrin' ) }</p>
			) }
		</div>
	);
}

export function SearchReport( props: Props ) {
	const { reply, error } = useRoute< { frequent: Count[]; missed: Count[] } >(
		'/vitrin/v1/search-report'
	);

	return reply ? (
		<>
			<Counts
				title={ __( 'Searches with no result', 'vitrin' ) }
				counts={ reply.missed }
				{ ...props }
			/>
			<Counts
				title={ __( 'Most frequent searches', 'vitrin' ) }
				counts={ reply.frequent }
				{ ...props }
			/>
		</>
	) : (
		<Problem text={ error } />
	);
}
