import { FAILED_REQUEST, expect, test } from './support';

const KINDS = [
	'New Products',
	'Handpicked Products',
	'Best Selling Products',
	'Product Category List',
	'Sale Products',
	'Products By Attribute',
	'Products By Tag',
	'Products By Brand',
	'Featured Products',
	'Top Rated Products',
	'Related products',
	'Up-sells',
	'Cross-sells',
	'Recently viewed',
];
const OTHERS = [
	[ 'Mini Cart', '.vitrin-mini-cart' ],
	[ 'Free Shipping Bar', '.vitrin-shipping' ],
	[ 'Add to Cart', '.vitrin-form' ],
	[ 'Product Gallery', '.vitrin-gallery img' ],
	[ 'Product Tabs', '.vitrin-tabs__tab' ],
	[ 'Sticky Product Bar', '.vitrin-bar' ],
	[ 'Quick View', '.vitrin-button' ],
	[ 'Lowest Price', '.wp-block-vitrin-lowest-price' ],
	[ 'Reviews', '.vitrin-reviews__statement' ],
	[ 'Size Guide', '.vitrin-guide-link' ],
	[ 'Delivery Estimate', '.vitrin-delivery__line' ],
	[ 'Bought Together', '.vitrin-together__item' ],
	[ 'Stock Alert', '.vitrin-alert' ],
	[ 'Unit Price', '.wp-block-vitrin-unit-price' ],
	[ 'Product Safety', '.vitrin-safety' ],
	[ 'Shop Products', '.vitrin-card' ],
	[ 'Shop Toolbar', '.vitrin-toolbar__count' ],
	[ 'Shop Filters', '.vitrin-option' ],
	[ 'Category Tiles', '.vitrin-tile' ],
	[ 'Product Search', '.vitrin-search__field' ],
	[ 'Store Header', '.vitrin-header' ],
	[ 'Store Menu', '.vitrin-menu' ],
	[ 'Collapsible Column', '.vitrin-collapsible__title' ],
	[ 'Post List', '.vitrin-post' ],
	[ 'Compare Products', '.vitrin-compare__table' ],
	[ 'Compare Button', '.vitrin-compare-button' ],
	[ 'Wishlist Button', '.vitrin-save' ],
	[ 'Wishlist Link', '.vitrin-wishlist-link' ],
	[ /^Wishlist$/, '.vitrin-card' ],
	[ 'Account Button', '.vitrin-account__button' ],
	[ 'Campaign Bar', '.vitrin-campaign p' ],
	[ 'Popup', '.vitrin-popup h2' ],
	[ 'Countdown', '.vitrin-countdown__number' ],
	[ 'Counter', '.vitrin-counter' ],
	[ 'Typing Text', '.vitrin-typing' ],
	[ 'Scroll to Top', '.vitrin-icon--up' ],
	[ 'Language and Currency', '.vitrin-hint' ],
];

async function openEditor( { admin, shopper }, user ) {
	await shopper.logIn( user );
	await admin.createNewPost();
}

/** Makes a grid the post's only block. */
async function startGrid( editor, attributes ) {
	await editor.setContent( '' );
	await editor.insertBlock( { name: 'vitrin/product-grid', attributes } );
	await editor.openDocumentSettingsSidebar();
}

const previewed = ( editor ) =>
	editor.canvas
		.locator( '.vitrin-card' )
		.evaluateAll( ( cards ) =>
			cards.map( ( card ) => Number( card.dataset.productId ) )
		);

// Opening the editor is what takes the time, so each test makes several checks in one.

test( 'each block has an inserter entry with an icon and a preview, and lists are inserted wide', async ( {
	admin,
	editor,
	page,
	shopper,
} ) => {
	test.slow();
	await openEditor( { admin, shopper } );
	await page.getByRole( 'button', { name: 'Block Inserter' } ).click();
	const entries = page
		.getByRole( 'listbox', { name: 'Vitrin' } )
		.getByRole( 'option' );
	const preview = page.frameLocator(
		'.block-editor-inserter__preview iframe'
	);
	await expect( entries ).toHaveCount( KINDS.length + OTHERS.length );

	for ( const [ title, content ] of [
		...KINDS.map( ( kind ) => [ kind, '.vitrin-card' ] ),
		...OTHERS,
	] ) {
		await entries.filter( { hasText: title } ).hover();
		await expect(
			page.locator(
				'.block-editor-inserter__preview-container .block-editor-block-card__title'
			)
		).toContainText( title );
		await expect( preview.locator( content ).first() ).toBeVisible();
	}
	expect(
		new Set(
			await entries
				.locator( 'svg' )
				.evaluateAll( ( icons ) =>
					icons.map( ( icon ) => icon.innerHTML )
				)
		).size
	).toBe( KINDS.length + OTHERS.length );

	const lists = [
		'New Products',
		'Category Tiles',
		'Post List',
		'Shop Toolbar',
	];
	for ( const title of lists ) {
		await entries.filter( { hasText: title } ).click();
	}
	expect(
		( await editor.getBlocks() ).map(
			( { attributes } ) => attributes.align
		)
	).toEqual( lists.map( () => 'wide' ) );
} );

for ( const role of [ 'shop_manager', 'editor' ] ) {
	test( `a user with the role ${ role } finds the oldest of 5,000 products, picks terms, and is told of picks that are not shown`, async ( {
		admin,
		editor,
		page,
		shop,
		shopper,
	} ) => {
		const hidden = await shop.php(
			`global $wpdb;
			make_user( $input );
			make_product( [ 'name' => 'Ancient Mitten', 'sku' => 'OLD-0001', 'date_created' => '2001-01-01' ] );
			foreach ( range( 1, 20 ) as $batch ) {
				$wpdb->query( "INSERT INTO $wpdb->posts ( post_type, post_status, post_title, post_date, post_content, post_excerpt, to_ping, pinged, post_content_filtered ) VALUES "
					. implode( ',', array_fill( 0, 250, "( 'product', 'publish', 'Filler Mitten', '2020-01-01', '', '', '', '', '' )" ) ) );
			}
			return [ make_product( [ 'name' => 'Unseen', 'catalog_visibility' => 'hidden' ] ), make_product( [ 'name' => 'Gone', 'stock_status' => 'outofstock' ] ) ];`,
			role
		);
		const routes = new Set();
		page.on(
			'request',
			( request ) =>
				request.url().includes( 'ancient' ) &&
				routes.add( new URL( request.url() ).pathname )
		);
		await openEditor( { admin, shopper }, role );
		await startGrid( editor, { kind: 'handpicked' } );
		await expect(
			editor.canvas.getByText( 'Choose what to show' )
		).toBeVisible();
		const search = page.getByRole( 'searchbox', {
			name: 'Search products by name or SKU',
		} );
		const results = page
			.getByRole( 'list', { name: 'Search results' } )
			.getByRole( 'listitem' );

		await search.fill( 'ancient' );
		await expect( results ).toHaveText( [ 'Ancient Mitten (OLD-0001)' ] );
		await search.fill( 'woo-cap' );
		await page.getByRole( 'checkbox', { name: 'Cap (woo-cap)' } ).check();
		await search.fill( 'old-0001' );
		await page.getByRole( 'checkbox', { name: 'Ancient Mitten' } ).check();
		await page
			.getByRole( 'button', { name: /Move Ancient Mitten.* up/ } )
			.click();

		await expect(
			editor.canvas.locator( '.vitrin-card__title' )
		).toHaveText( [ 'Ancient Mitten', 'Cap' ] );
		expect( [ ...routes ] ).toEqual( [
			role === 'editor'
				? '/wp-json/wc/store/v1/products'
				: '/wp-json/wc/v3/products',
		] );

		await test.step( 'categories, tags, brands and attributes', async () => {
			await startGrid( editor );

			for ( const [ kind, field, text, choice, product ] of [
				[ 'category', 'Search categories', 'mus', 'Music', 'Album' ],
				[ 'tag', 'Search tags', 'stud', 'Studio', 'Harbour Parka' ],
				[ 'brand', 'Search brands', 'hem', 'Hemma', 'Ribbed Vase' ],
				[
					'attribute',
					'Search attributes',
					'A &',
					'Edition: A & B',
					'Awkward Options',
				],
			] ) {
				await page
					.getByRole( 'combobox', { name: 'Show', exact: true } )
					.selectOption( kind );
				await page
					.getByRole( 'searchbox', { name: field } )
					.fill( text );
				await page
					.getByRole( 'checkbox', { name: choice, exact: true } )
					.check();
				await expect(
					page.getByRole( 'list', { name: 'Chosen' } )
				).toHaveText( choice );
				await expect(
					editor.canvas.locator( '.vitrin-card__title', {
						hasText: product,
					} )
				).toBeVisible();
			}
		} );

		await test.step( 'hidden and sold-out picks', async () => {
			await startGrid( editor, {
				kind: 'handpicked',
				productIds: hidden,
			} );
			await expect(
				page
					.getByRole( 'list', { name: 'Chosen' } )
					.getByRole( 'listitem' )
			).toHaveText( [
				'Unseen Hidden from the catalogue',
				'Gone Sold out',
			] );
			await expect( editor.canvas.getByRole( 'note' ) ).toContainText(
				'Shoppers do not see 1 of the picked products'
			);
		} );
	} );
}

test( 'an administrator converts, sets up and publishes grids', async ( {
	admin,
	editor,
	errors,
	page,
	shop,
	shopper,
} ) => {
	await openEditor( { admin, shopper } );

	await test.step( 'a failed search can be tried again', async () => {
		errors.allow( FAILED_REQUEST );
		await page.route(
			/wc\/v3\/products\/tags/,
			( route ) => route.abort(),
			{
				times: 1,
			}
		);
		await startGrid( editor, { kind: 'tag' } );

		await page.getByRole( 'button', { name: 'Try again' } ).click();

		await expect(
			page.getByRole( 'checkbox', { name: 'Organic' } )
		).toBeVisible();
	} );

	await test.step( 'the inspector drives the preview, and an empty grid explains itself', async () => {
		await startGrid( editor );

		await page
			.getByRole( 'spinbutton', { name: 'Number of products' } )
			.fill( '3' );
		await page.getByLabel( 'Card style' ).selectOption( 'boxed' );
		await page.getByLabel( 'Image ratio' ).selectOption( '1/1' );
		await page.getByLabel( 'Show as' ).selectOption( 'slider' );
		await page.getByLabel( 'Price', { exact: true } ).uncheck();
		await expect(
			editor.canvas.locator( '.vitrin-card__price' )
		).toHaveCount( 0 );
		await expect(
			editor.canvas.locator( '.vitrin-slider .vitrin-card--boxed' )
		).toHaveCount( 3 );
		await expect(
			editor.canvas.locator( '.vitrin-card__image' ).first()
		).toHaveCSS( 'aspect-ratio', '1 / 1' );

		await page.getByRole( 'checkbox', { name: 'Music' } ).check();
		await page.getByRole( 'checkbox', { name: 'Hoodies' } ).check();
		await page.getByLabel( 'A product must match' ).selectOption( 'all' );
		await expect(
			editor.canvas.getByText( 'No product matches these settings' )
		).toBeVisible();
	} );

	await test.step( 'each legacy grid transforms, and lists the same products', async () => {
		const ids =
			await shop.php( `return [ 'hoodies' => term_id( 'Hoodies', 'product_cat' ), 'organic' => term_id( 'Organic', 'product_tag' ), 'limited' => term_id( 'Limited', 'product_tag' ),
		'red' => term_id( 'Red', 'pa_color' ), 'blue' => term_id( 'Blue', 'pa_color' ), 'products' => array_map( 'id_of', [ 'woo-polo', 'woo-cap', 'woo-beanie' ] ) ];` );
		const size = { columns: 2, rows: 2, editMode: false };
		const legacy = {
			'handpicked-products': {
				products: ids.products,
				orderby: 'title',
				columns: 2,
				align: 'wide',
			},
			'product-best-sellers': { ...size, categories: [ ids.hoodies ] },
			'product-category': {
				...size,
				categories: [ ids.hoodies ],
				orderby: 'price_asc',
			},
			'product-new': { ...size, stockStatus: [ 'outofstock' ] },
			'product-on-sale': {
				...size,
				orderby: 'title',
				stockStatus: [ 'instock', 'onbackorder' ],
			},
			'products-by-attribute': {
				...size,
				attributes: [ ids.red, ids.blue ].map( ( id ) => ( {
					id,
					attr_slug: 'pa_color',
				} ) ),
				attrOperator: 'all',
				orderby: 'popularity',
			},
			'product-tag': {
				...size,
				tags: [ ids.organic, ids.limited ],
				orderby: 'title',
			},
			'product-top-rated': {
				...size,
				contentVisibility: {
					image: true,
					title: true,
					price: false,
					rating: true,
					button: true,
				},
			},
		};

		const pairs = await page.evaluate(
			( blocks ) =>
				Object.entries( blocks ).map( ( [ name, attributes ] ) => {
					const theirs = wp.blocks.createBlock(
						`woocommerce/${ name }`,
						attributes
					);
					return [
						theirs,
						...wp.blocks.switchToBlockType(
							theirs,
							'vitrin/product-grid'
						),
					].map( ( each ) => wp.blocks.serialize( each ) );
				} ),
			legacy
		);
		const listed = await shop.php(
			`wc_load_cart();
		$ids = fn( $markup, $attribute ) => preg_match_all( "/$attribute=.(\\\\d+)/", do_blocks( $markup ), $found ) ? $found[1] : [];
		return array_map( fn( $pair ) => array_map( $ids, $pair, [ 'data-product_id', 'data-product-id' ] ), $input );`,
			pairs
		);

		for ( const [ index, [ theirs, ours ] ] of listed.entries() ) {
			expect( ours.length, pairs[ index ][ 1 ] ).toBeGreaterThan( 2 );
			expect( ours, pairs[ index ][ 1 ] ).toEqual( theirs );
		}
		expect( pairs[ 0 ][ 1 ] ).toMatch( /"columns":2.*"align":"wide"/ );
		expect( pairs[ 7 ][ 1 ] ).toContain( '"showPrice":false' );
	} );

	await test.step( 'the demo’s pages and templates open without invalid blocks', async () => {
		const contents = await shop.php(
			`return array_column( get_posts( [ 'post_type' => [ 'page', 'wp_template', 'wp_template_part' ], 'numberposts' => -1, 'author' => 1 ] ), 'post_content' );`
		);

		const invalid = await page.evaluate(
			( markup ) => {
				const flatten = ( blocks ) =>
					blocks.flatMap( ( each ) => [
						each,
						...flatten( each.innerBlocks ),
					] );
				return flatten( wp.blocks.parse( markup ) )
					.filter(
						( { isValid, name } ) =>
							! isValid && ! name.startsWith( 'woocommerce/' )
					)
					.map( ( { originalContent } ) => originalContent );
			},
			contents
				.filter( ( content ) =>
					/wp:(vitrin|template-part|site-title)/.test( content )
				)
				.join( '' )
		);

		expect( contents.join() ).toContain( 'wp:vitrin/mini-cart' );
		expect( invalid ).toEqual( [] );
	} );

	await test.step( 'the preview lists what the shop lists, with the block’s own styles', async () => {
		await startGrid( editor, {
			kind: 'sale',
			style: { color: { text: '#123456' }, spacing: { blockGap: '3px' } },
		} );
		const look = async ( scope ) => {
			await expect(
				scope.locator( '.vitrin-card__title' ).first()
			).toHaveCSS( 'color', 'rgb(18, 52, 86)' );
			await expect( scope.locator( '.vitrin-grid__items' ) ).toHaveCSS(
				'column-gap',
				'3px'
			);
			return previewed( { canvas: scope } );
		};
		const inEditor = await look( editor.canvas );

		await page.goto( `/?p=${ await editor.publishPost() }` );

		expect( await look( page ) ).toEqual( inEditor );
	} );
} );

test( 'the editor speaks Swedish to a Swedish user', async ( {
	admin,
	editor,
	page,
	shop,
	shopper,
} ) => {
	// First, because an open editor saves its preferences by rewriting the whole user, locale included.
	await shop.php( `update_user_meta( 1, 'locale', 'sv_SE' );` );
	await shopper.logIn();
	await admin.createNewPost();

	await editor.insertBlock( { name: 'vitrin/mini-cart' } );
	await editor.insertBlock( {
		name: 'vitrin/product-grid',
		attributes: { kind: 'tag' },
	} );

	await expect(
		page
			.frameLocator( '[name=editor-canvas]' )
			.getByText( 'Produkter efter etikett' )
	).toBeVisible();
	expect(
		await page.evaluate(
			() => wp.blocks.getBlockType( 'vitrin/mini-cart' ).title
		)
	).toBe( 'Minivarukorg' );
} );
