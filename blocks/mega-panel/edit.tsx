import {
	InspectorControls,
	useBlockProps,
	useInnerBlocksProps,
} from '@wordpress/block-editor';
import { SelectControl } from '@wordpress/components';
import { useContext } from '@wordpress/element';
import { __ } from '@wordpress/i18n';
import { MODERN } from '../../src/editor/fields';
import { Hint } from '../../src/editor/Hint';
import { Panel } from '../../src/editor/Panel';
import type { EditProps } from '../../src/editor/register-block';
import { TopItems, itemOf, placedUnder } from './top-items';
import type { PanelAttributes } from './top-items';

export function Edit( {
	attributes,
	setAttributes,
}: EditProps< PanelAttributes > ) {
	const items = useContext( TopItems );
	const own = itemOf( attributes, items ?? [] );
	const { children, ...blockProps } = useInnerBlocksProps(
		useBlockProps( { 'data-caption': own?.label ?? attributes.item } ),
		{ template: [ [ 'core/paragraph' ] ] }
	);

	return (
		<div { ...blockProps }>
			<InspectorControls>
				<Panel title={ __( 'Settings', 'vitrin' ) }>
					<SelectControl
						{ ...MODERN }
						label={ __( 'Menu item', 'vitrin' ) }
						value={ own?.key ?? '' }
						options={ [
							...( own
								? []
								: [
										{
											value: '',
											label: attributes.item,
											disabled: true,
										},
									] ),
							...( items ?? [] ).map( ( { key, label } ) => ( {
								value: key,
								label,
							} ) ),
						] }
						onChange={ ( chosen ) =>
							setAttributes(
								placedUnder(
									items?.find( ( { key } ) => key === chosen )
								)
							)
						}
					/>
				</Panel>
			</InspectorControls>
			{ children }
			{ items && ! own && (
				<Hint>
					{ __(
						'The menu has no such item any more. Choose another in the block’s settings.',
						'vitrin'
					) }
				</Hint>
			) }
		</div>
	);
}
