import {
	InspectorControls,
	useBlockProps,
	useInnerBlocksProps,
} from '@wordpress/block-editor';
import { __ } from '@wordpress/i18n';
import { Range, Text } from '../../src/editor/fields';
import { Hint } from '../../src/editor/Hint';
import { Panel } from '../../src/editor/Panel';
import type { EditProps } from '../../src/editor/register-block';

export function Edit( of: EditProps< { title: string; level: number } > ) {
	const { title } = of.attributes;
	const content = useInnerBlocksProps(
		{ className: 'vitrin-collapsible__content' },
		{ template: [ [ 'core/paragraph' ] ] }
	);

	return (
		<div { ...useBlockProps( { className: 'vitrin-collapsible' } ) }>
			<InspectorControls>
				<Panel title={ __( 'Settings', 'vitrin' ) }>
					<Text
						of={ of }
						name="title"
						label={ __( 'Heading', 'vitrin' ) }
					/>
					<Range
						of={ of }
						name="level"
						label={ __( 'Heading level', 'vitrin' ) }
						min={ 2 }
						max={ 6 }
					/>
				</Panel>
			</InspectorControls>
			{ title ? (
				<div className="vitrin-collapsible__title">{ title }</div>
			) : (
				<Hint>
					{ __(
						'Give it a heading in the block’s settings, or it cannot fold.',
						'vitrin'
					) }
				</Hint>
			) }
			<div { ...content } />
		</div>
	);
}
