import { useSelect } from '@wordpress/data';
import { useEffect } from '@wordpress/element';
import { __, sprintf } from '@wordpress/i18n';
import { compareStore } from '../../store/compare';
import { Icon } from '../runtime/Icon';
import { comparisonOf } from './address';
import { replaceOwn } from './changes';

/** Floats over the page while there is something to compare. */
export function Shortcut() {
	const ids = useSelect( ( select ) => select( compareStore ).getIds(), [] );
	useEffect( () => {
		document.documentElement.classList.toggle(
			'vitrin-is-comparing',
			ids.length > 0
		);
	}, [ ids ] );
	if ( ! ids.length ) {
		return null;
	}

	return (
		<nav
			className="vitrin-compare-shortcut"
			aria-label={ __( 'Comparison', 'vitrin' ) }
		>
			<a href={ comparisonOf( ids ) } rel="nofollow">
				{ sprintf(
					/* translators: %d: a number of products. */
					__( 'Compare (%d)', 'vitrin' ),
					ids.length
				) }
			</a>
			<button
				type="button"
				className="vitrin-icon-button"
				aria-label={ __( 'Clear the comparison', 'vitrin' ) }
				onClick={ () =>
					replaceOwn(
						[],
						__( 'Your comparison was cleared.', 'vitrin' )
					)
				}
			>
				<Icon name="close" />
			</button>
		</nav>
	);
}
