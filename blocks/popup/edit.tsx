import {
	InspectorControls,
	useBlockProps,
	useInnerBlocksProps,
} from '@wordpress/block-editor';
import { __, sprintf } from '@wordpress/i18n';
import type { CSSProperties } from 'react';
import { Hint } from '../../src/editor/Hint';
import type { EditProps } from '../../src/editor/register-block';
import { ScheduleControls, ScheduleHint } from '../../src/editor/Schedule';
import { PopupControls } from './PopupControls';
import type { Attributes } from './PopupControls';

const TEMPLATE = [ [ 'core/heading' ], [ 'core/paragraph' ] ];

export function Edit( props: EditProps< Attributes > ) {
	const { attributes } = props;
	const { children, ...blockProps } = useInnerBlocksProps(
		useBlockProps( {
			className: 'vitrin-popup vitrin-popup--edited',
			style: {
				'--vitrin-popup-width': `${ attributes.width }px`,
			} as CSSProperties,
			'data-caption': attributes.anchor
				? sprintf(
						/* translators: %s: what a link points to, such as size-guide. */
						__( 'Popup: #%s', 'vitrin' ),
						attributes.anchor
					)
				: __( 'Popup', 'vitrin' ),
		} ),
		{ template: TEMPLATE }
	);

	return (
		<div { ...blockProps }>
			<InspectorControls>
				<PopupControls { ...props } />
				<ScheduleControls { ...props } />
			</InspectorControls>
			{ children }
			<ScheduleHint { ...attributes } />
			{ attributes.trigger === 'link' && ! attributes.anchor && (
				<Hint>
					{ __(
						'Give it a link name in the block’s settings, or nothing can open it.',
						'vitrin'
					) }
				</Hint>
			) }
		</div>
	);
}
