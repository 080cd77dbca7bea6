import { expect, test } from './support';

/**
 * Stripe's express buttons need an account. This reads the form by the selectors and events of its
 * `build/express-checkout.js`, and shows what it would order, or nothing where it would hide the buttons.
 */
const EXPRESS = `jQuery( ( $ ) => {
	const update = () => {
		const wrap = $( '.single_variation_wrap' );
		const id = wrap.length ? wrap.find( 'input[name="product_id"]' ).val() : $( '.single_add_to_cart_button' ).val();
		const isOpen = wrap.length && ! Number( $( 'input[name="variation_id"]' ).val() );
		const chosen = $( '.variations_form .variations select' ).get().map( ( list ) => $( list ).data( 'attribute_name' ) + '=' + $( list ).val() );
		$( '#express' ).text( isOpen || ! id || $( '.single_add_to_cart_button' ).hasClass( 'disabled' ) ? '' : [ id, $( '.quantity .qty[type=number]' ).val(), ...chosen ].join( ' ' ) );
	};
	$( document.body ).on( 'woocommerce_variation_has_changed', update );
	$( '.quantity' ).on( 'input', '.qty', update );
} );`;

test( 'express payment buttons read the quantity and the choice, and a plugin can set both', async ( {
	page,
	shop,
	shopper,
} ) => {
	shop.plugin(
		`add_action( 'woocommerce_after_add_to_cart_form', fn() => print '<p id="express"></p>', 1 );
		add_action( 'wp_enqueue_scripts', fn() => wp_enqueue_script( 'wc-add-to-cart-variation' ) );
		add_action( 'wp_footer', fn() => print <<<'JS'\n<script>${ EXPRESS }</script>\nJS, 99 );`
	);
	const express = page.locator( '#express' );
	const quantity = shopper.form.getByRole( 'spinbutton' );
	const id = () =>
		shopper.form.locator( 'form' ).getAttribute( 'data-product_id' );

	await shopper.visitProduct( 'cap' );
	await quantity.fill( '2' );
	await shopper.form
		.getByRole( 'button', { name: 'Increase quantity' } )
		.click();
	await expect( express ).toHaveText( `${ await id() } 3` );

	await shopper.visitProduct( 'hoodie' );
	await quantity.fill( '3' );
	await shopper.option( 'Green' ).click();
	await shopper.option( 'No' ).click();
	await expect( express ).toHaveText(
		`${ await id() } 3 attribute_pa_color=green attribute_logo=No`
	);

	await page.evaluate( () => {
		window.jQuery( '.qty' ).val( 4 ).trigger( 'change' );
		window
			.jQuery( '.variations select' )
			.first()
			.val( 'blue' )
			.trigger( 'change' );
	} );
	await expect( shopper.option( 'Blue' ) ).toBeChecked();
	await expect( quantity ).toHaveValue( '4' );
	await expect( express ).toContainText( '4 attribute_pa_color=blue' );

	// A catalogue mode that works by a style.
	await page.addStyleTag( {
		content: '.single_add_to_cart_button { display: none !important }',
	} );
	await expect(
		shopper.form.getByRole( 'button', { name: 'Buy now' } )
	).toBeHidden();
	await expect( page.locator( '.vitrin-bar button' ) ).toHaveAttribute(
		'hidden'
	);
} );

test( 'plugins withhold variations and set their limits, and choose where an add leads', async ( {
	page,
	shop,
	shopper,
} ) => {
	shop.plugin(
		`add_filter( 'woocommerce_variation_is_active', fn( $is_active, $variation ) => '30' !== $variation->get_attribute( 'length' ), 10, 2 );
		add_filter( 'woocommerce_available_variation', fn( $details ) => [ 'min_qty' => 3, 'price_html' => 'Ask us' ] + $details );
		add_filter( 'woocommerce_add_to_cart_redirect', fn() => home_url( '/lookbook/' ) );`
	);
	await shopper.visitProduct( 'hard-31' );

	await shopper.option( '28', 'Waist' ).click();
	await expect( shopper.option( '30', 'Length' ) ).toHaveAccessibleName(
		'30 Not available'
	);
	await shopper.option( '33', 'Length' ).click();
	await expect( shopper.form.locator( '[data-shows=price]' ) ).toHaveText(
		'Ask us'
	);
	await expect( shopper.form ).toContainText( 'The minimum is 3.' );
	await page.getByRole( 'contentinfo' ).scrollIntoViewIfNeeded();
	await page.locator( '.vitrin-bar' ).getByRole( 'button' ).click();

	await expect( page ).toHaveURL( '/lookbook/' );
	expect( await shopper.onServer() ).toEqual( [ 3 ] );
} );
