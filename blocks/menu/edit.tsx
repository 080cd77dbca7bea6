import {
	InspectorControls,
	useBlockProps,
	useInnerBlocksProps,
} from '@wordpress/block-editor';
import { createBlock } from '@wordpress/blocks';
import { Button, Disabled, Spinner } from '@wordpress/components';
import { useDispatch } from '@wordpress/data';
import { RawHTML } from '@wordpress/element';
import { __ } from '@wordpress/i18n';
import { Select, Text } from '../../src/editor/fields';
import { Hint } from '../../src/editor/Hint';
import { Panel } from '../../src/editor/Panel';
import { useRendered } from '../../src/editor/Preview';
import type { EditProps } from '../../src/editor/register-block';
import { useIsWithin } from '../../src/editor/use-editing';
import { TopItems } from '../mega-panel/top-items';
import { MenuSelect } from './MenuSelect';
import type { MenuChoice } from './MenuSelect';

type Attributes = MenuChoice & {
	layout: string;
	mobile: string;
	label: string;
	backLabel: string;
};

export function Edit( { name, clientId, ...of }: EditProps< Attributes > ) {
	const { html } = useRendered( name, of.attributes );
	const menu = new window.DOMParser()
		.parseFromString( html ?? '', 'text/html' )
		.querySelector( '.vitrin-menu' );
	const labels = [
		...( menu?.querySelectorAll(
			'.vitrin-menu__tree > ul > li > :first-child'
		) ?? [] ),
	].map( ( { textContent } ) => textContent ?? '' );
	const panels = useInnerBlocksProps(
		{ className: 'vitrin-mega-panels', hidden: ! useIsWithin( clientId ) },
		{ renderAppender: false }
	);
	const { insertBlock } = useDispatch( 'core/block-editor' ) as {
		insertBlock: ( block: object, at: undefined, parent: string ) => void;
	};

	return (
		<div { ...useBlockProps() }>
			<InspectorControls>
				<Panel title={ __( 'Settings', 'vitrin' ) }>
					<MenuSelect { ...of } />
					<Select
						of={ of }
						name="layout"
						label={ __( 'Show as', 'vitrin' ) }
						options={ [
							[
								'bar',
								__( 'A bar, and a panel on phones', 'vitrin' ),
							],
							[
								'panel',
								__( 'An icon that opens a panel', 'vitrin' ),
							],
							[
								'fullscreen',
								__( 'An icon that fills the screen', 'vitrin' ),
							],
						] }
					/>
					<Select
						of={ of }
						name="mobile"
						label={ __( 'Levels in the panel', 'vitrin' ) }
						options={ [
							[
								'sliding',
								__( 'Slide one at a time', 'vitrin' ),
							],
							[ 'accordion', __( 'Unfold in place', 'vitrin' ) ],
						] }
					/>
					{ of.attributes.mobile === 'sliding' && (
						<Text
							of={ of }
							name="backLabel"
							label={ __( 'Back label', 'vitrin' ) }
							placeholder={ __( 'Back', 'vitrin' ) }
						/>
					) }
					<Text
						of={ of }
						name="label"
						label={ __( 'Name for screen readers', 'vitrin' ) }
						placeholder={ __( 'Menu', 'vitrin' ) }
					/>
					<Button
						__next40pxDefaultSize
						variant="secondary"
						onClick={ () =>
							insertBlock(
								createBlock( 'vitrin/mega-panel', {
									item: labels[ 0 ] ?? '',
								} ),
								undefined,
								clientId
							)
						}
					>
						{ __( 'Add a mega panel', 'vitrin' ) }
					</Button>
				</Panel>
			</InspectorControls>
			{ html === undefined && <Spinner /> }
			{ html !== undefined && ! menu && (
				<Hint>
					{ __(
						'This menu has no items, so shoppers see nothing here.',
						'vitrin'
					) }
				</Hint>
			) }
			<Disabled>
				<RawHTML>{ menu?.outerHTML ?? '' }</RawHTML>
			</Disabled>
			<TopItems.Provider value={ labels }>
				<div { ...panels } />
			</TopItems.Provider>
		</div>
	);
}
