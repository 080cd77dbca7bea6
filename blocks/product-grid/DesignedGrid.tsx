import {
	BlockContextProvider,
	useBlockProps,
	useInnerBlocksProps,
} from '@wordpress/block-editor';
import { serialize } from '@wordpress/blocks';
import { Placeholder, Spinner } from '@wordpress/components';
import { useEffect, useMemo, useState } from '@wordpress/element';
import { __, sprintf } from '@wordpress/i18n';
import type { CSSProperties, ReactNode } from 'react';
import { Hint } from '../../src/editor/Hint';
import { useBlock, useIsWithin } from '../../src/editor/use-editing';
import { messageOf } from '../../src/store/api/errors';
import { request } from '../../src/store/api/request';
import type { Attributes } from './attributes';

type Rendered = { html: string; css: string };

/** Milliseconds without a change before the other cards follow. */
const PAUSE = 400;

function useRenderedGrid( content: string ) {
	const [ reply, setReply ] = useState< Rendered >();
	const [ error, setError ] = useState( '' );

	useEffect( () => {
		let isCurrent = true;
		const timer = setTimeout( () => {
			request< Rendered >( {
				path: '/vitrin/v1/card/preview',
				method: 'POST',
				data: { content },
				locale: 'user',
			} ).then(
				( rendered ) => {
					if ( isCurrent ) {
						setReply( rendered );
						setError( '' );
					}
				},
				( thrown ) => isCurrent && setError( messageOf( thrown ) )
			);
		}, PAUSE );
		return () => {
			isCurrent = false;
			clearTimeout( timer );
		};
	}, [ content ] );

	return { reply, error };
}

function partsOf( html: string ) {
	const grid = new window.DOMParser()
		.parseFromString( html, 'text/html' )
		.querySelector< HTMLElement >( '.vitrin-grid' );
	const style = [ ...( grid?.style ?? [] ) ].map( ( name ) => [
		name,
		grid?.style.getPropertyValue( name ),
	] );

	return {
		whole: grid?.outerHTML,
		style: Object.fromEntries( style ) as CSSProperties,
		heading: grid?.querySelector( '.vitrin-grid__heading' )?.outerHTML,
		cards: [
			...( grid?.querySelectorAll< HTMLElement >( '.vitrin-card' ) ??
				[] ),
		],
	};
}

/** The server's markup, to be looked at and not used. */
const still = ( html: string ) => ( {
	ref: ( element: HTMLElement | null ) =>
		element?.setAttribute( 'inert', '' ),
	dangerouslySetInnerHTML: { __html: html },
} );

type Props = { clientId: string; attributes: Attributes; empty: ReactNode };

/** A grid with blocks of its own. Its first card is those blocks, and the others are the server's. */
export function DesignedGrid( { clientId, attributes, empty }: Props ) {
	const block = useBlock( clientId );
	const { reply, error } = useRenderedGrid(
		serialize( { ...block, attributes } )
	);
	const { whole, style, heading, cards } = useMemo(
		() => partsOf( reply?.html ?? '' ),
		[ reply ]
	);
	const postId = Number( cards[ 0 ]?.dataset.productId ) || undefined;
	const context = useMemo(
		() => ( { postId, postType: 'product', 'vitrin/onCard': true } ),
		[ postId ]
	);
	const first = useInnerBlocksProps( {
		className: 'vitrin-card vitrin-card--blocks vitrin-card--edited',
	} );
	// A slider or masonry is laid out as a grid only while it is being edited.
	const isEdited = useIsWithin( clientId ) || attributes.layout === 'grid';

	return (
		<div { ...useBlockProps() }>
			<style>{ reply?.css }</style>
			{ error && (
				<Placeholder
					instructions={ sprintf(
						/* translators: %s: an error message. */
						__( 'The preview could not be loaded: %s', 'vitrin' ),
						error
					) }
				/>
			) }
			{ ! reply && ! error && <Spinner /> }
			{ reply && ! postId && empty }
			{ whole && ! isEdited && (
				<div className="vitrin-preview" { ...still( whole ) } />
			) }
			{ reply && ( isEdited || ! whole ) && (
				<div
					className="vitrin-grid vitrin-grid--edited"
					style={ style }
				>
					{ heading && <div { ...still( heading ) } /> }
					<div className="vitrin-grid__items">
						<BlockContextProvider value={ context }>
							<div { ...first } />
						</BlockContextProvider>
						{ cards.slice( 1 ).map( ( card ) => (
							<div
								key={ card.dataset.productId }
								className={ card.className }
								{ ...still( card.innerHTML ) }
							/>
						) ) }
					</div>
					{ ! postId && (
						<Hint>
							{ __(
								'The card is shown with another product meanwhile.',
								'vitrin'
							) }
						</Hint>
					) }
				</div>
			) }
		</div>
	);
}
