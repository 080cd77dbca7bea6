import { PHONE, expect, hold, test } from './support';
import {
	chooseColors,
	giveGalleries,
	slidesIn,
} from './support/variation-galleries';

test( 'on a phone, each colour shows its own pictures', async ( {
	newShopper,
	shop,
} ) => {
	await chooseColors(
		await newShopper( PHONE ),
		await giveGalleries( shop )
	);
} );

test( 'a link to a colour opens on its pictures with no request, and a slow reply undoes no later choice', async ( {
	page,
	shop,
	shopper,
} ) => {
	const { red, blue } = await giveGalleries( shop );
	const asked = [];
	page.on(
		'request',
		( request ) =>
			/\/gallery\?/.test( request.url() ) && asked.push( request )
	);
	await shopper.visitProduct( 'hoodie', '?attribute_pa_color=red' );
	expect( await slidesIn( page ) ).toEqual( red );
	expect( asked ).toEqual( [] );

	const gallery = page.locator( '.vitrin-gallery' );
	const release = await hold( page, /\/gallery\?/ );
	await shopper.option( 'Blue' ).click();
	await expect( gallery ).toHaveAttribute( 'aria-busy', 'true' );
	await shopper.option( 'Red' ).click();
	await expect( gallery ).not.toHaveAttribute( 'aria-busy' );
	const answered = page.waitForResponse( /\/gallery\?/ );
	release();
	await answered;
	await shopper.option( 'No' ).click();
	await expect( page.locator( '[data-shows=sku]' ) ).toHaveText(
		'woo-hoodie-red'
	);
	expect( await slidesIn( page ) ).toEqual( red );

	await shopper.option( 'Blue' ).click();
	await expect.poll( () => slidesIn( page ) ).toEqual( blue );
	await expect( gallery ).toHaveClass( /thumbnails-beside/ );
	await gallery.locator( 'a' ).first().click();
	await expect( page.getByRole( 'dialog' ) ).toContainText( '1 of 2' );
	expect( asked ).toHaveLength( 1 );
} );

test( 'a colour whose variations have different images shows one of them', async ( {
	page,
	shopper,
} ) => {
	await shopper.visitProduct( 'hoodie' );
	await shopper.option( 'Blue' ).click();

	await expect(
		page.locator( '.swiper-slide-active .vitrin-gallery__image' )
	).toHaveAttribute( 'src', /hoodie-(blue|with-logo)/ );
} );

test( 'the quick view shows a colour’s pictures', async ( {
	page,
	shop,
	shopper,
} ) => {
	const { red } = await giveGalleries( shop );
	await shopper.visit( await shop.gridPage( [ 'woo-hoodie' ] ) );
	await page.locator( '.vitrin-card' ).hover();
	await page.getByRole( 'button', { name: 'Quick view: Hoodie' } ).click();
	const dialog = page.getByRole( 'dialog' );
	await shopper.option( 'Red' ).click();

	await expect.poll( () => slidesIn( dialog ) ).toEqual( red );
	await dialog.getByRole( 'button', { name: 'Next image' } ).click();
	await expect( dialog.locator( '.vitrin-gallery__counter' ) ).toHaveText(
		'2 / 3'
	);
} );

test( 'a variable product is one ProductGroup on its page, unless a plugin has turned WooCommerce’s data off', async ( {
	page,
	shop,
} ) => {
	await page.goto( '/product/hoodie/' );
	const nodes = (
		await page.locator( '[type="application/ld+json"]' ).allTextContents()
	)
		.map( ( text ) => JSON.parse( text ) )
		.flatMap( ( data ) => data[ '@graph' ] ?? data )
		.filter( ( node ) => /^Product/.test( node[ '@type' ] ) );

	expect( nodes ).toMatchObject( [ { '@type': 'ProductGroup' } ] );
	const { sku, offers } = nodes[ 0 ].hasVariant.at( -1 );
	await page.goto( offers.url );
	await expect( page.locator( '[data-shows=sku]' ) ).toHaveText( sku );
	await expect( page.locator( '[data-shows=price]' ).first() ).toContainText(
		String( parseInt( offers.price, 10 ) )
	);

	await shop.plugin(
		`add_action( 'wp', fn() => remove_action( 'wp_footer', [ WC()->structured_data, 'output_structured_data' ] ) );`
	);
	await page.reload();
	expect( await page.content() ).not.toContain( 'ProductGroup' );
} );
