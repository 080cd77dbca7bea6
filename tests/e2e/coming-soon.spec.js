import { block, expect, test } from './support';

/** Routes and blocks are in ComingSoonTest.php. */
test( 'no page or ajax action of a shop that is coming soon shows a product, except by its private link', async ( {
	shop,
	request,
} ) => {
	const id = await shop.php(
		`wp_insert_post( [ 'post_type' => 'page', 'post_name' => 'teaser', 'post_status' => 'publish', 'post_content' => $input ] );
		foreach ( [ 'coming_soon' => 'yes', 'store_pages_only' => 'yes', 'private_link' => 'yes', 'share_key' => 'key' ] as $name => $value ) {
			update_option( "woocommerce_$name", $value );
		}
		return make_product( [ 'name' => 'Unreleased Cape', 'sku' => 'cape-sku', 'regular_price' => '7000' ] );`,
		block( 'product-grid' )
	);
	// WooCommerce itself leaves a product's name in the title of its page.
	const PRODUCT = /Unreleased Cape(?!.*<\/head>)|cape-sku|\b8\D?750\b/s;
	const ajax = '/wp-admin/admin-ajax.php?action=';
	const ofTheShop = [
		'/product/unreleased-cape/',
		'/teaser/',
		'/shop/?vitrin-part=browse&orderby=date',
		`/?wc-ajax=goya_product_ajax&product_id=${ id }`,
		`${ ajax }goya_product_ajax&product_id=${ id }`,
		`${ ajax }goya_search_products_ajax&query=unreleased`,
		`/?wc-ajax=vitrin_tracking&ids=${ id }`,
		'/wp-json/vitrin/v1/search?query=unreleased',
	];
	const ofTheBlog = [
		`${ ajax }goya_blog_ajax&page=1`,
		'/journal/?vitrin-part=browse',
	];
	const showing = async ( paths, pattern, headers ) => {
		const found = [];
		for ( const path of paths ) {
			const response = await request.get( path, { headers } );
			if ( pattern.test( await response.text() ) ) {
				expect(
					response.headers()[ 'cache-control' ] ?? 'none',
					path
				).toMatch( headers ? /private/ : /./ );
				found.push( path );
			}
		}
		return found;
	};

	expect(
		await showing( ofTheShop, PRODUCT, { Cookie: 'woo-share=key' } )
	).toEqual( ofTheShop );
	expect( await showing( ofTheShop, PRODUCT ) ).toEqual( [] );
	const form = {
		'add-to-cart': id,
		'vitrin-form': 1,
		'vitrin-background': 1,
	};
	expect( ( await request.post( '/', { form } ) ).status() ).toBe( 403 );

	expect( await showing( ofTheBlog, /class="[^"]*vitrin-post\b/ ) ).toEqual(
		ofTheBlog
	);
	await shop.options( { woocommerce_store_pages_only: 'no' } );
	expect( await showing( ofTheBlog, /class="[^"]*vitrin-post\b/ ) ).toEqual(
		[]
	);
} );
