/** Gets the next page ready. Each mounted element holds JSON from `includes/storefront/NextPage`. */
import { movePicture } from './move-picture';
import { prepareProducts } from './prepare';
import type { Rule } from './prepare';
import { noteViewed } from './viewed-cookie';
import type { Viewed } from './viewed-cookie';

type Props =
	| { links: string; movesPicture: boolean; rule: Rule | null }
	| { viewed: Viewed };

window.vitrin.define( 'next-page', {
	mount( { textContent } ) {
		const props: Props = JSON.parse( textContent );
		if ( 'viewed' in props ) {
			return noteViewed( props.viewed );
		}
		if ( props.rule ) {
			prepareProducts( props.links, props.rule );
		}
		if ( props.movesPicture ) {
			movePicture( props.links );
		}
	},
} );
