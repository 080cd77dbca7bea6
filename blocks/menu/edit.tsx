import {
	InspectorControls,
	useBlockProps,
	useInnerBlocksProps,
} from '@wordpress/block-editor';
import { createBlock } from '@wordpress/blocks';
import { Button, Disabled, Spinner } from '@wordpress/components';
import { useDispatch, useSelect } from '@wordpress/data';
import { RawHTML } from '@wordpress/element';
import { __, _x, sprintf } from '@wordpress/i18n';
import { Select, Text } from '../../src/editor/fields';
import { Hint } from '../../src/editor/Hint';
import { Panel } from '../../src/editor/Panel';
import { useRendered } from '../../src/editor/Preview';
import type { EditProps } from '../../src/editor/register-block';
import { useIsWithin } from '../../src/editor/use-editing';
import { TopItems, itemOf, placedUnder } from '../mega-panel/top-items';
import type { PanelAttributes, TopItem } from '../mega-panel/top-items';
import { MenuSelect } from './MenuSelect';
import type { MenuChoice } from './MenuSelect';

type Attributes = MenuChoice & {
	layout: string;
	mobile: string;
	label: string;
	backLabel: string;
};

type Selectors = {
	getBlocks: (
		parent: string
	) => { name: string; attributes: PanelAttributes }[];
};

const SWITCHER = 'vitrin/locale-switcher';

export function Edit( { name, clientId, ...of }: EditProps< Attributes > ) {
	const { html, status, error } = useRendered( name, of.attributes );
	const menu = new window.DOMParser()
		.parseFromString( html ?? '', 'text/html' )
		.querySelector< HTMLElement >( '.vitrin-menu' );
	const items: TopItem[] | undefined =
		html === undefined ? html : JSON.parse( menu?.dataset.items ?? '[]' );
	const inner = useSelect(
		( select ) =>
			( select( 'core/block-editor' ) as unknown as Selectors ).getBlocks(
				clientId
			),
		[ clientId ]
	);
	const lost = inner.filter(
		( block ) =>
			block.name !== SWITCHER &&
			items &&
			! itemOf( block.attributes, items )
	);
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
							placeholder={ _x(
								'Back',
								'to the level above in a menu',
								'vitrin'
							) }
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
								createBlock(
									'vitrin/mega-panel',
									placedUnder( items?.[ 0 ] )
								),
								undefined,
								clientId
							)
						}
					>
						{ __( 'Add a mega panel', 'vitrin' ) }
					</Button>
					{ ! inner.some( ( block ) => block.name === SWITCHER ) && (
						<Button
							__next40pxDefaultSize
							variant="tertiary"
							onClick={ () =>
								insertBlock(
									createBlock( SWITCHER, {
										layout: 'inline',
									} ),
									undefined,
									clientId
								)
							}
						>
							{ __( 'Add language and currency', 'vitrin' ) }
						</Button>
					) }
				</Panel>
			</InspectorControls>
			{ status === 'error' && (
				<Hint>
					{ sprintf(
						/* translators: %s: an error message. */
						__( 'The preview could not be loaded: %s', 'vitrin' ),
						error ?? ''
					) }
				</Hint>
			) }
			{ html === undefined && status !== 'error' && <Spinner /> }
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
			{ /* The panels themselves are out of sight until the menu is selected. */ }
			{ panels.hidden &&
				lost.map( ( { attributes }, index ) => (
					<Hint key={ index }>
						{ sprintf(
							/* translators: %s: the label that an item of a menu had. */
							__(
								'The mega panel of “%s” has lost its menu item, so shoppers do not see it. Select the menu to choose another.',
								'vitrin'
							),
							attributes.item
						) }
					</Hint>
				) ) }
			<TopItems.Provider value={ items }>
				<div { ...panels } />
			</TopItems.Provider>
		</div>
	);
}
