import { __ } from '@wordpress/i18n';
import { Select } from './fields';
import type { Binding } from './fields';

/**
 * The modes of `includes/storefront/Lists/Pager.php`. `usual` names the mode that applies when none is
 * chosen.
 */
export function PagingSelect( {
	usual,
	...of
}: Binding< { paging: string } > & { usual?: string } ) {
	const none = __( 'None', 'vitrin' );

	return (
		<Select
			of={ of }
			name="paging"
			label={ __( 'Further pages', 'vitrin' ) }
			options={ [
				[ '', usual ?? none ],
				[ 'links', __( 'Page links', 'vitrin' ) ],
				[ 'button', __( 'A “Load more” button', 'vitrin' ) ],
				[ 'scroll', __( 'Load while scrolling', 'vitrin' ) ],
			] }
		/>
	);
}
