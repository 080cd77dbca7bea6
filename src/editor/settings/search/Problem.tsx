import { Notice } from '@wordpress/components';

export function Problem( { text }: { text: string } ) {
	return text ? (
		<Notice status="error" isDismissible={ false }>
			{ text }
		</Notice>
	) : null;
}
