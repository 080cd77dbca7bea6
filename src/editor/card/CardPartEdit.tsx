import { InspectorControls } from '@wordpress/block-editor';
import { getBlockType } from '@wordpress/blocks';
import { __ } from '@wordpress/i18n';
import type { ReactNode } from 'react';
import { Panel } from '../Panel';
import { ProductField } from '../pickers/ProductField';
import { Preview } from '../Preview';
import type { EditProps } from '../register-block';
import { withCardProduct } from './card-product';

type Props< Attributes > = EditProps< Attributes > & {
	/** Its controls. */
	children?: ReactNode;
};

export function CardPartControls< Attributes extends { productId?: number } >( {
	children,
	...props
}: Props< Attributes > ) {
	return (
		<InspectorControls>
			<Panel title={ __( 'Settings', 'vitrin' ) }>
				{ children }
				<ProductField
					attributes={ props.attributes }
					setAttributes={ ( changes ) =>
						props.setAttributes( changes as Partial< Attributes > )
					}
				/>
			</Panel>
		</InspectorControls>
	);
}

/** The editor of a block that shows a part of a card. */
export function CardPartEdit< Attributes extends { productId?: number } >(
	props: Props< Attributes >
) {
	const title = getBlockType( props.name )?.title;

	return (
		<>
			<CardPartControls { ...props } />
			<Preview
				name={ props.name }
				attributes={ withCardProduct( props ) }
				// The product on show lacks this part, and others may have it.
				empty={ <span className="vitrin-card__absent">{ title }</span> }
			/>
		</>
	);
}
