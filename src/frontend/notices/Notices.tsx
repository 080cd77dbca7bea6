import { useDispatch, useSelect } from '@wordpress/data';
import { __ } from '@wordpress/i18n';
import { uiStore } from '../../store/ui';
import type { Notice } from '../../store/ui';
import { Icon } from '../runtime/Icon';

export function Message( {
	notice,
	onDismiss,
}: {
	notice: Notice;
	onDismiss: () => void;
} ) {
	return (
		<div className={ `vitrin-notice vitrin-notice--${ notice.kind }` }>
			<p className="vitrin-notice__text">
				{ notice.text }{ ' ' }
				{ notice.link && (
					<a href={ notice.link.url }>{ notice.link.label }</a>
				) }
				{ notice.action && (
					<button
						type="button"
						className="vitrin-text-button"
						onClick={ () => {
							onDismiss();
							notice.action?.run();
						} }
					>
						{ notice.action.label }
					</button>
				) }
			</p>
			<button
				type="button"
				className="vitrin-icon-button"
				aria-label={ __( 'Dismiss', 'vitrin' ) }
				onClick={ () => onDismiss() }
			>
				<Icon name="close" />
			</button>
		</div>
	);
}

/**
 * The live regions. Each overlay has its own, since a modal dialog silences the rest of
 * the page, and they are always rendered, since a region that arrives filled is not read.
 */
export function Notices( { isActive }: { isActive: boolean } ) {
	const { notice, announcement } = useSelect(
		( select ) => ( {
			notice: isActive ? select( uiStore ).getNotice() : null,
			announcement: isActive ? select( uiStore ).getAnnouncement() : null,
		} ),
		[ isActive ]
	);
	const { dismissNotice } = useDispatch( uiStore );
	const isError = notice?.kind === 'error';

	return (
		<div className="vitrin-notices">
			<div aria-live="assertive">
				{ isError && (
					<div role="alert">
						<Message
							notice={ notice }
							onDismiss={ dismissNotice }
						/>
					</div>
				) }
			</div>
			<div aria-live="polite">
				{ notice && ! isError && (
					<Message notice={ notice } onDismiss={ dismissNotice } />
				) }
			</div>
			<div aria-live="polite" className="vitrin-hidden">
				{ announcement?.text }
			</div>
		</div>
	);
}
