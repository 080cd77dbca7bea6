/** The options of the list, in their groups. */
import { __ } from '@wordpress/i18n';
import type { ReactNode } from 'react';
import type { Match, Reply } from '../../store/search';

export type Choice = {
	key: string;
	kind: 'product' | 'term' | 'more';
	content: ReactNode;
	/** Where it leads. One that has none clears the recent searches. */
	url?: string;
	/** What is remembered, if not what is in the field. */
	query?: string;
	productId?: number;
};

export type Group = { label?: string; choices: Choice[] };

const marked = ( { parts }: Match ) => (
	<span className="vitrin-suggestion__name">
		{ parts.map( ( part, at ) =>
			at % 2 ? <mark key={ at }>{ part }</mark> : part
		) }
	</span>
);

const linkTo =
	( kind: string ) =>
	( match: Match ): Choice => ( {
		key: `${ kind }-${ match.id }`,
		kind: 'term',
		url: match.url,
		content: marked( match ),
	} );

export function fromReply(
	{ suggestions, categories, pages = [] }: Reply,
	resultsUrl: string
): Group[] {
	const viewAll: Choice = {
		key: 'all',
		kind: 'more',
		content: __( 'View all results', 'vitrin' ),
		url: resultsUrl,
	};

	return [
		{
			label: __( 'Products', 'vitrin' ),
			choices: suggestions.map( ( product ): Choice => ( {
				key: `product-${ product.id }`,
				kind: 'product',
				url: product.url,
				productId: product.id,
				content: (
					<>
						<img
							src={ product.thumbnail }
							alt=""
							width="48"
							height="48"
						/>
						{ marked( product ) }{ ' ' }
						<span className="vitrin-suggestion__price">
							{ product.price }
							{ product.isSoldOut && (
								<span className="vitrin-suggestion__stock">
									{ ' ' }
									{ __( 'Sold out', 'vitrin' ) }
								</span>
							) }
						</span>
						{ product.item && (
							<span
								hidden
								data-vitrin-item={ JSON.stringify(
									product.item
								) }
							/>
						) }
					</>
				),
			} ) ),
		},
		{
			label: __( 'Categories', 'vitrin' ),
			choices: categories.map( linkTo( 'category' ) ),
		},
		{
			label: __( 'Pages and posts', 'vitrin' ),
			choices: pages.map( linkTo( 'page' ) ),
		},
		{ choices: suggestions.length ? [ viewAll ] : [] },
	];
}

export function fromRecent(
	recent: readonly string[],
	urlOf: ( query: string ) => string
): Group[] {
	const forget: Choice = {
		key: 'forget',
		kind: 'more',
		content: __( 'Clear recent searches', 'vitrin' ),
	};

	return [
		{
			label: __( 'Recent searches', 'vitrin' ),
			choices: recent.map( ( query, at ): Choice => ( {
				key: `recent-${ at }`,
				kind: 'term',
				url: urlOf( query ),
				query,
				content: query,
			} ) ),
		},
		{ choices: recent.length ? [ forget ] : [] },
	];
}
