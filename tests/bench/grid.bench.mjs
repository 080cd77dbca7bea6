import assert from 'node:assert/strict';
import { barePages, interleave, php, verdict } from './measure.mjs';

const termIds = [ php( `return term_id( 'Tshirts', 'product_cat' );` ) ];

const CASES = [
	{ kind: 'new', cards: 24, query: { orderBy: 'date', order: 'desc' } },
	{
		kind: 'best-selling',
		cards: 24,
		query: { orderBy: 'popularity', order: 'desc' },
	},
	{
		kind: 'top-rated',
		cards: 24,
		query: { orderBy: 'rating', order: 'desc' },
	},
	{
		kind: 'sale',
		cards: 24,
		query: { orderBy: 'date', order: 'desc', woocommerceOnSale: true },
	},
	{
		kind: 'category',
		cards: 24,
		query: {
			orderBy: 'date',
			order: 'desc',
			taxQuery: { product_cat: termIds },
		},
	},
	{ kind: 'new', cards: 96, query: { orderBy: 'date', order: 'desc' } },
];

/** WooCommerce’s block with its default parts. Ours has ratings and a second image besides. */
const collection = ( {
	cards,
	query,
} ) => `<!-- wp:woocommerce/product-collection ${ JSON.stringify( {
	queryId: 1,
	query: {
		perPage: cards,
		pages: 1,
		offset: 0,
		postType: 'product',
		inherit: false,
		isProductCollectionBlock: true,
		woocommerceStockStatus: [ 'instock', 'outofstock', 'onbackorder' ],
		...query,
	},
	displayLayout: { type: 'flex', columns: 4 },
} ) } --><div class="wp-block-woocommerce-product-collection"><!-- wp:woocommerce/product-template -->
<!-- wp:woocommerce/product-image {"imageSizing":"thumbnail","isDescendentOfQueryLoop":true} /-->
<!-- wp:post-title {"level":2,"isLink":true,"__woocommerceNamespace":"woocommerce/product-collection/product-title"} /-->
<!-- wp:woocommerce/product-price {"isDescendentOfQueryLoop":true} /-->
<!-- wp:woocommerce/product-button {"isDescendentOfQueryLoop":true} /-->
<!-- /wp:woocommerce/product-template --></div><!-- /wp:woocommerce/product-collection -->`;

const rows = {};
for ( const [ index, each ] of CASES.entries() ) {
	const { kind, cards } = each;
	const paths = barePages( {
		blank: '<!-- wp:paragraph --><p>Blank</p><!-- /wp:paragraph -->',
		ours: `<!-- wp:vitrin/product-grid ${ JSON.stringify( { kind, perPage: cards, termIds: kind === 'category' ? termIds : [] } ) } /-->`,
		theirs: collection( each ),
	} );
	for ( const cold of index ? [ false ] : [ false, true ] ) {
		const { blank, ours, theirs } = await interleave( paths, { cold } );
		assert.equal(
			ours.html.match( /<li class="vitrin-card/g ).length,
			cards
		);
		assert.equal(
			theirs.html.match( /<li class="wc-block-product /g ).length,
			cards
		);

		const ratio = ( ours.ms - blank.ms ) / ( theirs.ms - blank.ms );
		const queries = ours.queries - blank.queries;
		rows[ `${ kind }, ${ cards } cards${ cold ? ', cold' : '' }` ] = {
			'Vitrin ms': Math.round( ours.ms - blank.ms ),
			'Collection ms': Math.round( theirs.ms - blank.ms ),
			ratio: Number( ratio.toFixed( 2 ) ),
			'Vitrin queries': queries,
			'Collection queries': theirs.queries - blank.queries,
			target: verdict( ratio <= ( cold ? 0.2 : 0.15 ) ),
		};
	}
}

console.log(
	'\nWhat a grid adds to a blank page (target: a ratio of at most 0.15, or 0.2 cold)'
);
console.table( rows );

const design = php(
	`return Vitrin\\Patterns\\PatternLibrary::content( 'card-gallery' );`
);
const { blank, usual, blocks } = await interleave(
	barePages( {
		blank: '<!-- wp:paragraph --><p>Blank</p><!-- /wp:paragraph -->',
		usual: '<!-- wp:vitrin/product-grid {"kind":"best-selling","perPage":24,"showLowestPrice":true} /-->',
		blocks: `<!-- wp:vitrin/product-grid {"kind":"best-selling","perPage":24} -->${ design }<!-- /wp:vitrin/product-grid -->`,
	} ),
	{ rounds: 61 }
);
assert.equal(
	blocks.html.match( /<li class="vitrin-card vitrin-card--blocks/g ).length,
	24
);
const share = ( blocks.ms - blank.ms ) / ( usual.ms - blank.ms );
console.log(
	`\n24 cards of blocks add ${ Math.round( blocks.ms - blank.ms ) } ms, and the usual card with the same parts ${ Math.round( usual.ms - blank.ms ) } ms: ${ share.toFixed( 2 ) } (target: 1.15), ${ verdict( share <= 1.15 ) }`
);
