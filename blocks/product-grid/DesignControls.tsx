import { store } from '@wordpress/block-editor';
import { parse, serialize } from '@wordpress/blocks';
import { Button, Notice, SelectControl } from '@wordpress/components';
import { useDispatch } from '@wordpress/data';
import { useState } from '@wordpress/element';
import { __ } from '@wordpress/i18n';
import {
	CardControls,
	USUAL_CARD,
	isUsualCard,
} from '../../src/editor/CardControls';
import { MODERN } from '../../src/editor/fields';
import type { Binding } from '../../src/editor/fields';
import { Panel } from '../../src/editor/Panel';
import { RatioSelect } from '../../src/editor/RatioSelect';
import { useBlock } from '../../src/editor/use-editing';
import { messageOf } from '../../src/store/api/errors';
import type { Attributes } from './attributes';
import { saveShopCard, useShopCard } from './shop-card';

type Props = Binding< Attributes > & { clientId: string };

/** Chooses between the grid's own blocks, the shop's card, and the card of switches. */
export function DesignControls( { clientId, ...of }: Props ) {
	const shop = useShopCard();
	const own = useBlock( clientId ).innerBlocks;
	const { replaceInnerBlocks } = useDispatch( store ) as unknown as {
		replaceInnerBlocks: ( id: string, blocks: unknown[] ) => void;
	};
	const [ isBusy, setIsBusy ] = useState( false );
	const [ error, setError ] = useState( '' );

	const design = ( content: string ) =>
		replaceInnerBlocks( clientId, parse( content ) );
	const follow = () => {
		design( '' );
		of.setAttributes( USUAL_CARD );
	};
	async function share( content: string ) {
		setIsBusy( true );
		setError( '' );
		await saveShopCard( content ).then( follow, ( thrown ) =>
			setError( messageOf( thrown ) )
		);
		setIsBusy( false );
	}
	const button = ( text: string, onClick: () => void ) => (
		<Button
			__next40pxDefaultSize
			variant="secondary"
			disabled={ isBusy }
			accessibleWhenDisabled
			onClick={ onClick }
		>
			{ text }
		</Button>
	);
	const follows =
		! own.length && !! shop?.content && isUsualCard( of.attributes );

	return (
		<>
			<Panel title={ __( 'Card design', 'vitrin' ) }>
				{ follows && (
					<>
						<p>
							{ __(
								'This grid uses the shop’s card.',
								'vitrin'
							) }
						</p>
						{ button( __( 'Edit a copy here', 'vitrin' ), () =>
							design( shop.content )
						) }
						{ shop.mayChange &&
							button(
								__(
									'Stop using it in the whole shop',
									'vitrin'
								),
								async () => {
									// It stays here as a copy, so that the work is not lost.
									const { content } = shop;
									await share( '' );
									design( content );
								}
							) }
					</>
				) }
				{ !! own.length && shop?.mayChange && (
					<>
						{ button( __( 'Use in the whole shop', 'vitrin' ), () =>
							share( serialize( own ) )
						) }
						<p>
							{ __(
								'That is saved at once, for every list without a card of its own.',
								'vitrin'
							) }
						</p>
					</>
				) }
				{ ! follows &&
					!! shop?.content &&
					button( __( 'Use the shop’s card', 'vitrin' ), follow ) }
				{ !! own.length &&
					! shop?.content &&
					button( __( 'Remove the design', 'vitrin' ), () =>
						design( '' )
					) }
				<SelectControl
					{ ...MODERN }
					label={ __( 'Start from a design', 'vitrin' ) }
					help={ __(
						'The first card is then made of blocks that you can move, style and add to.',
						'vitrin'
					) }
					value=""
					options={ [
						{ value: '', label: __( 'Choose…', 'vitrin' ) },
						...( shop?.starters ?? [] ).map(
							( { title }, at ) => ( {
								value: String( at ),
								label: title,
							} )
						),
					] }
					onChange={ ( at ) =>
						at &&
						design( shop?.starters[ Number( at ) ]?.content ?? '' )
					}
				/>
				{ ( follows || !! own.length ) && <RatioSelect { ...of } /> }
				{ error && (
					<Notice status="error" isDismissible={ false }>
						{ error }
					</Notice>
				) }
			</Panel>
			{ ! follows && ! own.length && <CardControls { ...of } /> }
		</>
	);
}
