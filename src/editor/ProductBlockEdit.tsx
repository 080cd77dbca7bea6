import { InspectorControls } from '@wordpress/block-editor';
import { Placeholder } from '@wordpress/components';
import { __ } from '@wordpress/i18n';
import type { ReactNode } from 'react';
import { Panel } from './Panel';
import { Preview } from './Preview';

type Props = {
	name: string;
	attributes: Record< string, unknown >;
	children: ReactNode;
};

/** The editor of a block about one product: its controls, and its preview. */
export function ProductBlockEdit( { name, attributes, children }: Props ) {
	return (
		<>
			<InspectorControls>
				<Panel title={ __( 'Settings', 'vitrin' ) }>{ children }</Panel>
			</InspectorControls>
			<Preview
				name={ name }
				attributes={ attributes }
				empty={
					<Placeholder
						instructions={ __(
							'There is no published product to show here yet.',
							'vitrin'
						) }
					/>
				}
			/>
		</>
	);
}
