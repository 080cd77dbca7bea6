import { browse, cards, count, listed } from '../e2e/support/archive';
import { around, paragraph } from '../e2e/support/campaign';
import { block, expect, test } from './support';

for ( const ajax of [ false, true ] ) {
	test( `HUSKY filters the shop ${ ajax ? 'in place' : 'by a page load' }, and the count, paging and sorting follow`, async ( {
		beside,
		page,
		shop,
	} ) => {
		await beside( 'woocommerce-products-filter', { ajax } );
		const tagged = await shop.php(
			`update_option( 'vitrin_settings', [ 'shop_infinite_load' => 'scroll' ] );
			$ids = array_slice( wc_get_products( [ 'type' => 'simple', 'status' => 'publish', 'visibility' => 'catalog', 'limit' => -1, 'return' => 'ids' ] ), 0, 30 );
			foreach ( $ids as $id ) { wp_set_object_terms( $id, 'Chosen', 'product_tag', true ); }
			return array_map( 'strval', $ids );`
		);
		await shop.header( '<!-- wp:site-title /-->' );
		await browse( page, '/shop/' );

		await page.locator( '.woof' ).getByLabel( 'Chosen' ).click();
		await expect( count( page ) ).toHaveText( '30 products' );
		await expect( cards( page ) ).toHaveCount( 24 );
		expect( await page.evaluate( () => !! window.isSamePage ) ).toBe(
			ajax
		);
		await expect(
			page.locator(
				'ul.products, .woocommerce-ordering, .woocommerce-pagination'
			)
		).toHaveCount( 0 );
		if ( ajax ) {
			await expect
				.poll( async () =>
					Math.round(
						(
							await page
								.locator( '.vitrin-toolbar' )
								.boundingBox()
						).y
					)
				)
				.toBe( 15 );
		}

		await page.locator( '.vitrin-pager' ).scrollIntoViewIfNeeded();
		await expect
			.poll( async () => ( await listed( page ) ).toSorted() )
			.toEqual( tagged.toSorted() );

		await page.getByLabel( 'Sort by' ).selectOption( 'price' );
		await expect( page ).toHaveURL( /chosen.*orderby=price/ );
		await expect( cards( page ) ).toHaveCount( 24 );
		await expect( count( page ) ).toHaveText( '30 products' );
	} );
}

test( 'Yoast SEO titles and indexes the lists rightly, leaves one Product, and gives no campaign away', async ( {
	baseURL,
	beside,
	page,
	shop,
} ) => {
	await beside( 'wordpress-seo' );
	const read = async ( path ) =>
		page.evaluate(
			( html ) => {
				const sent = new window.DOMParser().parseFromString(
					html,
					'text/html'
				);
				const all = ( selector ) => [
					...sent.querySelectorAll( selector ),
				];
				return {
					titles: all( 'head title' ).map( ( { text } ) =>
						text.replace( / - [^-]+$/, '' )
					),
					canonical: all( '[rel=canonical]' ).map(
						( { href } ) => href
					),
					robots: all( '[name=robots]' ).map( ( { content } ) =>
						content
							.match( /\b(no)?(index|follow)\b/g )
							.sort()
							.join()
					),
					next: all( 'link[rel=next]' ).map( ( { href } ) => href ),
					types: all( '[type="application/ld+json"]' )
						.map( ( { text } ) => JSON.parse( text ) )
						.flatMap( ( data ) => data[ '@graph' ] ?? data )
						.flatMap( ( node ) => node[ '@type' ] ),
					html,
				};
			},
			await ( await page.request.get( path ) ).text()
		);
	const category = '/product-category/clothing/accessories/';

	expect( await read( category ) ).toMatchObject( {
		titles: [ 'Accessories Archives' ],
		canonical: [ baseURL + category ],
		robots: [ 'follow,index' ],
		next: [ `${ baseURL }${ category }page/2/` ],
	} );
	expect( await read( `${ category }page/2/` ) ).toMatchObject( {
		titles: [ 'Accessories Archives - Page 2 of 2' ],
		canonical: [ `${ baseURL }${ category }page/2/` ],
		robots: [ 'follow,index' ],
		next: [],
	} );
	const own = await shop.page( block( 'product-grid', { kind: 'archive' } ) );
	for ( const [ path, query ] of [
		[ category, 'filter_color=red' ],
		[ '/shop/', 'orderby=price' ],
		[ own, 'tags=organic' ],
	] ) {
		expect( await read( `${ path }?${ query }` ), query ).toMatchObject( {
			canonical: [ baseURL + path ],
			robots: [ 'nofollow,noindex' ],
		} );
	}

	for ( const product of [ 'cap', 'hoodie' ] ) {
		const { types } = await read( `/product/${ product }/` );
		expect(
			types.filter( ( type ) => /^Product/.test( type ) ),
			product
		).toHaveLength( 1 );
	}

	await shop.php( `WPSEO_Options::set( 'metadesc-page', '%%excerpt%%' );` );
	const { html } = await read(
		await shop.page(
			around(
				'popup',
				{ startsAt: '2037-03-01' },
				paragraph(
					'EARLY50 <img src="/wp-content/uploads/EARLY50.jpg" alt="">'
				)
			) +
				paragraph(
					'[vitrin_campaign_bar starts_at="2037-03-01"]EARLY50[/vitrin_campaign_bar] Public words'
				)
		)
	);
	expect( html ).toMatch( /name="description" content="[^"]*Public words/ );
	expect( html.match( /.{0,80}EARLY50/g ) ).toBeNull();
} );
