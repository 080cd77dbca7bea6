import {
	InspectorControls,
	useBlockProps,
	useInnerBlocksProps,
} from '@wordpress/block-editor';
import { __ } from '@wordpress/i18n';
import { Range, Toggle } from '../../src/editor/fields';
import { Panel } from '../../src/editor/Panel';
import type { EditProps } from '../../src/editor/register-block';
import { ScheduleControls, ScheduleHint } from '../../src/editor/Schedule';
import type { ScheduleAttributes } from '../../src/editor/Schedule';
import { useIsWithin } from '../../src/editor/use-editing';

type Attributes = ScheduleAttributes & {
	closable: boolean;
	rotate: boolean;
	interval: number;
};

const TEMPLATE = [
	[ 'core/paragraph', { placeholder: __( 'Write a message…', 'vitrin' ) } ],
];

export function Edit( props: EditProps< Attributes > ) {
	const { rotate, closable } = props.attributes;
	// At rest it shows the first message, as the shop does. While it is edited, it shows them all.
	const isEdited = useIsWithin( props.clientId );
	const messages = useInnerBlocksProps(
		{
			className: `vitrin-campaign__message${ rotate ? ` vitrin-campaign__message--${ isEdited ? 'listed' : 'first' }` : '' }`,
		},
		{ template: TEMPLATE }
	);

	return (
		<div { ...useBlockProps( { className: 'vitrin-campaign' } ) }>
			<InspectorControls>
				<Panel title={ __( 'Settings', 'vitrin' ) }>
					<Toggle
						of={ props }
						name="rotate"
						label={ __( 'Show one message at a time', 'vitrin' ) }
						help={ __(
							'Each block is a message. A countdown or buttons stay beside the block before them.',
							'vitrin'
						) }
					/>
					{ rotate && (
						<Range
							of={ props }
							name="interval"
							label={ __( 'Seconds for each message', 'vitrin' ) }
							min={ 2 }
							max={ 60 }
						/>
					) }
					<Toggle
						of={ props }
						name="closable"
						label={ __( 'Shoppers can close it', 'vitrin' ) }
						help={ __(
							'It stays closed for a day, or until you change its content. In a browser that blocks cookies it is back on the next page.',
							'vitrin'
						) }
					/>
				</Panel>
				<ScheduleControls { ...props } />
			</InspectorControls>
			<div className="vitrin-campaign__messages">
				<div { ...messages } />
				<ScheduleHint { ...props.attributes } />
			</div>
			<div className="vitrin-campaign__controls" aria-hidden="true">
				{ closable && (
					<span className="vitrin-icon-button">
						<svg className="vitrin-icon" viewBox="0 0 24 24">
							<path d="M6 6l12 12M18 6 6 18" />
						</svg>
					</span>
				) }
			</div>
		</div>
	);
}
