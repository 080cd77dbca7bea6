import { useBlockProps } from '@wordpress/block-editor';
import { Disabled, Placeholder, Spinner } from '@wordpress/components';
import { useSelect } from '@wordpress/data';
import { RawHTML, useEffect, useRef, useState } from '@wordpress/element';
import { __, sprintf } from '@wordpress/i18n';
import { useServerSideRender } from '@wordpress/server-side-render';
import type { ReactNode } from 'react';
import { packMasonry } from '../shared/masonry';
import { Hint } from './Hint';

type Props = {
	name: string;
	attributes: Record< string, unknown >;
	/** Shown when the shop would print nothing. */
	empty: ReactNode;
	/** Shown under a preview that lacks something. */
	hint?: string;
	/** Added to the preview's address. A change in it fetches the preview anew. */
	query?: Record< string, unknown >;
};

/** The editor draws the block's wrapper, with its colours and spacing, so only the inside is kept. */
export function insideOf( html: string ): string {
	const wrapper = new window.DOMParser().parseFromString( html, 'text/html' )
		.body.firstElementChild;
	return wrapper?.innerHTML.trim() ?? '';
}

/** A block's HTML from the server. It is undefined until the first answer. */
export function useRendered(
	name: string,
	attributes: Props[ 'attributes' ],
	query?: Props[ 'query' ]
) {
	// In a product's own editor, the blocks about "this product" show that one.
	const postId = useSelect(
		( select ) =>
			(
				select( 'core/editor' ) as
					{ getCurrentPostId: () => unknown } | undefined
			 )?.getCurrentPostId(),
		[]
	);
	const { status, content, error } = useServerSideRender( {
		block: name,
		attributes,
		urlQueryArgs: {
			...( typeof postId === 'number' && { post_id: postId } ),
			...query,
		},
	} );

	// The last preview stays while the next one loads.
	const [ html, setHtml ] = useState< string >();
	if ( status === 'success' && content !== undefined && content !== html ) {
		setHtml( content );
	}
	return { status, error, html };
}

/** A block as the shop renders it. */
export function Preview( { name, attributes, empty, hint, query }: Props ) {
	const { status, error, html } = useRendered( name, attributes, query );
	const inside = insideOf( html ?? '' );

	const ref = useRef< HTMLDivElement >( null );
	useEffect( () =>
		ref.current
			?.querySelectorAll( '.vitrin-masonry:not(.vitrin-masonry--packed)' )
			.forEach( packMasonry )
	);

	let body = empty;
	if ( status === 'error' ) {
		body = (
			<Placeholder
				instructions={ sprintf(
					/* translators: %s: an error message. */
					__( 'The preview could not be loaded: %s', 'vitrin' ),
					error ?? ''
				) }
			/>
		);
	} else if ( html === undefined ) {
		body = <Spinner />;
	} else if ( inside ) {
		body = (
			<Disabled
				className={ `vitrin-preview${ status === 'loading' ? ' vitrin-preview--loading' : '' }` }
			>
				<RawHTML>{ inside }</RawHTML>
				{ hint && <Hint>{ hint }</Hint> }
			</Disabled>
		);
	}

	return <div { ...useBlockProps( { ref } ) }>{ body }</div>;
}
