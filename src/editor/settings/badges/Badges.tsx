import { __, sprintf } from '@wordpress/i18n';
import { ItemList } from '../ItemList';
import { BadgeDialog } from './BadgeDialog';
import type { Badge } from './BadgeDialog';

const NEW: Badge = {
	text: '',
	color: '#ffffff',
	background: '#1f4d3a',
	products: [],
	categories: [],
	tags: [],
	stock: '',
	startsAt: '',
	endsAt: '',
};

export function Badges() {
	return (
		<ItemList
			path="/vitrin/v1/badges"
			field="badges"
			title={ __( 'Your own badges', 'vitrin' ) }
			addLabel={ __( 'Add a badge', 'vitrin' ) }
			blank={ NEW }
			Dialog={ BadgeDialog }
			keyOf={ ( badge ) => JSON.stringify( badge ) }
			describe={ ( { text, color, background, note } ) => ( {
				text: (
					<span
						className="vitrin-settings__badge"
						style={ { color, background } }
					>
						{ text }
					</span>
				),
				note,
				editLabel: sprintf(
					/* translators: %s: a badge's text. */
					__( 'Edit the badge “%s”', 'vitrin' ),
					text
				),
			} ) }
		/>
	);
}
