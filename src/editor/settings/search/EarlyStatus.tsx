import { Notice } from '@wordpress/components';
import { __ } from '@wordpress/i18n';
import { Problem } from './Problem';
import { useRoute } from './use-route';

/** Says why the early answer is not being given, though it is switched on. */
export function EarlyStatus() {
	const { reply, error } = useRoute< { obstacle: string } >(
		'/vitrin/v1/search-early'
	);

	return reply?.obstacle ? (
		<Notice status="warning" isDismissible={ false }>
			{ __(
				'For now, suggestions are answered the ordinary way.',
				'vitrin'
			) }{ ' ' }
			{ reply.obstacle }
		</Notice>
	) : (
		<Problem text={ error } />
	);
}
