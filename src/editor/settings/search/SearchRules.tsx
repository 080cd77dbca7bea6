import { __, sprintf } from '@wordpress/i18n';
import { ItemList } from '../ItemList';
import { RuleDialog } from './RuleDialog';
import type { Rule } from './RuleDialog';

const NEW: Rule = { query: '', pinned: [], buried: [], url: '' };

const noteOn = ( { pinned, buried, url }: Rule ) =>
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
	return (
		<ItemList
			path="/vitrin/v1/search-rules"
			field="rules"
			title={ __( 'Search rules', 'vitrin' ) }
			addLabel={ __( 'Add a rule', 'vitrin' ) }
			blank={ NEW }
			Dialog={ RuleDialog }
			keyOf={ ( { query } ) => query }
			describe={ ( rule ) => ( {
				text: rule.query,
				note: noteOn( rule ),
				editLabel: sprintf(
					/* translators: %s: a search. */
					__( 'Edit the rule for “%s”', 'vitrin' ),
					rule.query
				),
			} ) }
		>
			<p>
				{ __(
					'Put products first or last for a search, or send it to a page.',
					'vitrin'
				) }
			</p>
		</ItemList>
	);
}
