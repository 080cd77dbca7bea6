import { InspectorControls } from '@wordpress/block-editor';
import { Placeholder } from '@wordpress/components';
import { __ } from '@wordpress/i18n';
import type { ReactNode } from 'react';
import { cardQuery, withCardProduct } from './card/card-product';
import { Panel } from './Panel';
import { Preview } from './Preview';
import type { EditProps } from './register-block';

type Props = {
	name: string;
	attributes: Record< string, unknown >;
	context?: EditProps< unknown >[ 'context' ];
	children: ReactNode;
};

/** The editor of a block about one product: its controls, and its preview. */
export function ProductBlockEdit( { name, children, ...block }: Props ) {
	return (
		<>
			<InspectorControls>
				<Panel title={ __( 'Settings', 'vitrin' ) }>{ children }</Panel>
			</InspectorControls>
			<Preview
				name={ name }
				attributes={ withCardProduct( block ) }
				query={ cardQuery( block ) }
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
