import { createRoot, flushSync } from '@wordpress/element';
import { prefersReducedMotion } from '../../shared/motion';
import type { Notice } from '../../store/ui';
import { Message } from '../notices/Notices';

export type ShowNotices = ( notices: Notice[] ) => void;

/**
 * The notices by a form's button. An error is scrolled to, since the sticky bar can submit from afar.
 * `prefix` starts the class names of their region and of that button.
 */
export function mountNotices(
	form: HTMLFormElement,
	prefix = 'vitrin-form'
): ShowNotices {
	const region =
		form.querySelector( `.${ prefix }__notices` ) ??
		form.appendChild( document.createElement( 'div' ) );
	const root = createRoot( region );
	region.setAttribute( 'aria-live', 'polite' );

	return function show( notices ) {
		if ( ! notices.length && ! region.firstChild ) {
			return;
		}
		flushSync( () =>
			root.render(
				notices.map( ( notice, index ) => (
					<div
						key={ index }
						role={ notice.kind === 'error' ? 'alert' : undefined }
					>
						<Message
							notice={ notice }
							onDismiss={ () => {
								form.querySelector< HTMLElement >(
									`.${ prefix }__add`
								)?.focus();
								show(
									notices.filter(
										( other ) => other !== notice
									)
								);
							} }
						/>
					</div>
				) )
			)
		);
		if ( notices.some( ( { kind } ) => kind === 'error' ) ) {
			region.scrollIntoView( {
				block: 'nearest',
				behavior: prefersReducedMotion() ? 'instant' : 'smooth',
			} );
		}
	};
}
