import { Button } from '@wordpress/components';
import { useState } from '@wordpress/element';
import { __, sprintf } from '@wordpress/i18n';
import { request } from '../../../store/api/request';
import { Problem } from './Problem';
import { RuleDialog } from './RuleDialog';
import type { Rule } from './RuleDialog';
import { useRoute } from './use-route';

type Reply = { rules: Rule[] };

const ROUTE = { path: '/vitrin/v1/search-rules', locale: 'user' } as const;
const NEW: Rule = { query: '', pinned: [], buried: [], url: '' };

const describe = ( { pinned, buried, url }: Rule ) =>
	url
		? sprintf(
				/* translators: %s: a page's address. */
				__( 'Leads to %s', 'vitrin' ),
				url
			)
		: sprintf(
				/* translators: 1: how many products are put first. 2: how many last. */
				__( 'Pinned: %1$d. Buried: %2$d.', 'vitrin' ),
				pinned.length,
				buried.length
			);

export function SearchRules() {
	const { reply, set, error } = useRoute< Reply >( ROUTE.path );
	const [ open, setOpen ] = useState< Rule | null >( null );

	/** Null removes it. The list is read anew, so that a colleague's changes to other rules stand. */
	async function replaceOpen( rule: Rule | null ) {
		const { rules } = await request< Reply >( ROUTE );
		const at = rules.findIndex( ( { query } ) => query === open?.query );
		rules.splice(
			at < 0 ? rules.length : at,
			1,
			...( rule ? [ rule ] : [] )
		);
		set(
			await request< Reply >( {
				...ROUTE,
				method: 'PUT',
				data: { rules },
			} )
		);
		setOpen( null );
	}

	return (
		<div className="vitrin-settings__part">
			<h3>{ __( 'Search rules', 'vitrin' ) }</h3>
			<p>
				{ __(
					'Put products first or last for a search, or send it to a page.',
					'vitrin'
				) }
			</p>
			{ !! reply?.rules.length && (
				<table aria-label={ __( 'Search rules', 'vitrin' ) }>
					<tbody>
						{ reply.rules.map( ( rule ) => (
							<tr key={ rule.query }>
								<th scope="row">
									{ rule.query }
									<small>{ describe( rule ) }</small>
								</th>
								<td>
									<Button
										variant="link"
										aria-label={ sprintf(
											/* translators: %s: a search. */
											__(
												'Edit the rule for “%s”',
												'vitrin'
											),
											rule.query
										) }
										onClick={ () => setOpen( rule ) }
									>
										{ __( 'Edit', 'vitrin' ) }
									</Button>
								</td>
							</tr>
						) ) }
					</tbody>
				</table>
			) }
			<Problem text={ error } />
			<Button
				__next40pxDefaultSize
				variant="secondary"
				onClick={ () => setOpen( NEW ) }
			>
				{ __( 'Add a rule', 'vitrin' ) }
			</Button>
			{ open && (
				<RuleDialog
					saved={ open }
					onSave={ replaceOpen }
					onClose={ () => setOpen( null ) }
				/>
			) }
		</div>
	);
}
