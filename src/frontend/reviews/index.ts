/** Makes the links and the form of `templates/reviews.php` work without leaving the page. */
import { prepareForm } from './form';
import { choose, find, turn } from './list';
import './reviews.scss';

window.vitrin.define( 'reviews', {
	mount: prepareForm,
	actions: {
		choose,
		turn,
		find,
		// As an action, the form opens when its styles have come.
		write( summary ) {
			const details = summary.closest( 'details' );
			if ( details ) {
				prepareForm( details );
				details.open = ! details.open;
			}
		},
	},
} );
