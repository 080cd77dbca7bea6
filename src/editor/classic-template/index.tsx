/** A classic theme's template is edited as a post, and its blocks must not take that post for the product. */
import { BlockContextProvider } from '@wordpress/block-editor';
import { addFilter } from '@wordpress/hooks';
import type { ComponentType } from 'react';

type Props = { attributes: { tagName?: string } };

const NO_POST = { postId: undefined, postType: undefined };

addFilter(
	'editor.BlockEdit',
	'vitrin/classic-template',
	( Edit: ComponentType< Props > ) => ( props: Props ) =>
		props.attributes.tagName === 'main' ? (
			<BlockContextProvider value={ NO_POST }>
				<Edit { ...props } />
			</BlockContextProvider>
		) : (
			<Edit { ...props } />
		)
);
