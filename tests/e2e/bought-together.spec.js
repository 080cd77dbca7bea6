import { PHONE, expect, test } from './support';
import {
	PARKA,
	buyTheLook,
	choose,
	dressParka,
	offerOn,
	subtotal,
} from './support/bought-together';
import { settings, watchDataLayer } from './support/ga4';

test.describe( 'on a phone', () => {
	test.use( PHONE );

	test( 'it costs no request until it is used, follows the form, and adds all in one press', async ( {
		page,
		shop,
		shopper,
	} ) => {
		await dressParka( shop );
		const asked = [];
		page.on( 'request', ( request ) => asked.push( request.url() ) );
		await shopper.visitProduct( 'harbour-parka' );
		await offerOn( page ).root.scrollIntoViewIfNeeded();
		await page.waitForLoadState( 'networkidle' );
		expect( asked.filter( ( url ) => /together/.test( url ) ) ).toEqual(
			[]
		);

		await buyTheLook( shopper );
	} );
} );

test( 'a partial refusal is explained, a second press doubles nothing, and only what went in is tracked', async ( {
	page,
	shop,
	shopper,
} ) => {
	await settings( shop );
	await choose( shop, 'ribbed-vase', [ 'milk-bottle', 'glass-bud-vase' ] );
	const layer = await watchDataLayer( page );
	const stock = ( status ) =>
		shop.php(
			`change_product( id_of( 'milk-bottle' ), [ 'stock_status' => $input ] );`,
			status
		);
	const tracked = () =>
		layer
			.named( 'add_to_cart' )
			.flatMap( ( { ecommerce } ) => ecommerce.items )
			.map( ( item ) => `${ item.quantity } ${ item.item_name }` );
	const offer = offerOn( page );

	await shopper.visitProduct( 'ribbed-vase' );
	await shopper.form.getByRole( 'button', { name: /^Increase/ } ).click();
	await offer.root.scrollIntoViewIfNeeded();
	await expect( offer.root ).toContainText( '2 ×' );

	await stock( 'outofstock' );
	await offer.button.click();
	await expect( offer.notices.locator( 'p' ) ).toHaveText( [
		'Added to your cart: Ribbed Vase and Glass Bud Vase.',
		'Not added: Milk Bottle. It is sold out.',
	] );
	await expect( offer.button ).toHaveText( 'Add 2 items to cart' );
	await expect( shopper.panel ).toBeHidden();

	await stock( 'instock' );
	await offer.button.click();
	await expect( shopper.panel ).toContainText(
		'Already in your cart: Ribbed Vase and Glass Bud Vase.'
	);
	await shopper.closePanel();
	await offer.button.click();
	await expect( offer.notices.locator( 'p' ) ).toHaveText( [
		'Already in your cart: Ribbed Vase, Milk Bottle, and Glass Bud Vase.',
	] );

	expect( await shopper.onServer() ).toEqual( [ 2, 1, 1 ] );
	await expect( offer.total ).toHaveText( await subtotal( page ) );
	await expect
		.poll( tracked )
		.toEqual( [ '2 Ribbed Vase', '1 Glass Bud Vase', '1 Milk Bottle' ] );
} );

test( 'it follows a size that was chosen before the form’s script arrived', async ( {
	page,
	shop,
	shopper,
} ) => {
	await dressParka( shop );
	let release;
	const chosen = new Promise( ( resolve ) => ( release = resolve ) );
	await page.route( /build\/product\.js/, async ( route ) => {
		await chosen;
		await route.continue();
	} );
	await page.goto( PARKA );
	await shopper.option( 'Large' ).click();
	release();

	const offer = offerOn( page );
	// Away from the block, as pointing at it would fetch its script anyway.
	await page.mouse.move( 0, 0 );
	await offer.root.scrollIntoViewIfNeeded();
	await expect( offer.list( 'Size: Harbour Parka' ) ).toHaveValue( 'large' );
} );

test( 'it works without JavaScript', async ( { shop, newShopper } ) => {
	await dressParka( shop );
	const shopper = await newShopper( { javaScriptEnabled: false } );
	const { page } = shopper;
	const offer = offerOn( page );

	await page.goto( PARKA );
	await offer.list( 'Size: Harbour Parka' ).selectOption( 'Medium' );
	await offer.tick( 'Ribbed Vase' ).uncheck();
	await page.getByRole( 'button', { name: 'Update the total' } ).click();
	await expect( offer.button ).toHaveText( 'Add 3 items to cart' );

	await offer.button.click();
	await expect( page.getByRole( 'main' ) ).toContainText(
		'Not added: Fell Knit. Please choose an option for “Size”.'
	);
	await offer.list( 'Size: Fell Knit' ).selectOption( 'Small' );
	await offer.button.click();
	await expect( page.getByRole( 'main' ) ).toContainText(
		'Added to your cart: Fell Knit.'
	);
	await expect( offer.total ).toHaveText( await subtotal( page ) );
} );

test( 'the owner chooses under Linked Products, and the editor previews examples', async ( {
	page,
	shop,
	shopper,
	admin,
	editor,
} ) => {
	test.slow();
	const id = await shop.php( `return id_of( 'turntable' );` );
	await shopper.logIn();
	await page.goto( `/wp-admin/post.php?post=${ id }&action=edit` );
	await page.getByRole( 'link', { name: 'Linked Products' } ).click();
	await page
		.locator( '#vitrin_together_ids + .select2 input' )
		.pressSequentially( 'Walnut Side' );
	await page
		.locator( '.select2-results' )
		.getByText( /^Walnut Side Table/ )
		.click();
	await page.locator( '#publish' ).click();
	await expect( page.getByText( /^Product updated/ ) ).toBeVisible();

	await page.goto( '/product/turntable/' );
	await expect( offerOn( page ).tick( 'Walnut Side Table' ) ).toBeChecked();

	await admin.createNewPost();
	await editor.insertBlock( {
		name: 'vitrin/bought-together',
		attributes: {
			productId: await shop.php( `return id_of( 'sheer-curtain' );` ),
		},
	} );
	await expect(
		editor.canvas.locator( '.vitrin-together__item' )
	).toHaveCount( 4 );
	await expect( editor.canvas.getByText( /are examples/ ) ).toBeVisible();
} );
