import { expect } from '@playwright/test';

/** What a shopper sees and does on one page. */
export class Shopper {
	constructor( page ) {
		this.page = page;
		this.panel = page.getByRole( 'dialog', { name: 'Your cart' } );
		this.cartButton = page.locator( '.vitrin-mini-cart' );
		this.form = page.locator( '.vitrin-buy' );
		this.count = page.locator( '.vitrin-mini-cart__count' );
	}

	/** Opens a page, wakes it as a sign of life would, and waits for the cart's scripts. */
	async visit( path ) {
		await this.page.goto( path );
		await this.page.evaluate( () => {
			window.vitrin.wake();
			return window.vitrin.load( 'cart' );
		} );
	}

	/** Opens a product's page and waits until its form is live. */
	async visitProduct( slug, query = '' ) {
		await this.visit( `/product/${ slug }/${ query }` );
		await expect(
			this.page.locator( '.vitrin-form__notices[aria-live]' )
		).toBeAttached();
	}

	/** A swatch, whatever is noted after its name. */
	option( name, group = '' ) {
		return this.page
			.getByRole( 'radiogroup', { name: group } )
			.getByRole( 'radio', { name: new RegExp( `^${ name }( |$)` ) } );
	}

	/** Presses the form's own button, and waits for the panel. */
	async addChosen() {
		await this.form.getByRole( 'button', { name: 'Add to cart' } ).click();
		await expect( this.panel ).toBeVisible();
	}

	addButton( name ) {
		return this.page
			.getByRole( 'main' )
			.getByRole( 'button', {
				name: new RegExp( `^Add to cart ?: ${ name }` ),
			} )
			.first();
	}

	/** Adds a product from its card, and waits for the panel. */
	async add( name = '' ) {
		await this.addButton( name ).click();
		await expect( this.panel ).toBeVisible();
	}

	async closePanel() {
		await this.page.keyboard.press( 'Escape' );
		await expect( this.panel ).toBeHidden();
		await expect
			.poll( () =>
				this.page.evaluate( () => history.state?.vitrinOverlay )
			)
			.toBeUndefined();
	}

	quantity( name = '' ) {
		return this.panel.getByRole( 'spinbutton', {
			name: `Quantity of ${ name }`,
		} );
	}

	plus( name = '' ) {
		return this.panel.getByRole( 'button', {
			name: `Increase quantity of ${ name }`,
		} );
	}

	/** The quantities that WooCommerce has, once our writes have ended. */
	async onServer() {
		await this.page.evaluate( () =>
			window.wp?.data?.dispatch( 'vitrin/cart' )?.settle()
		);
		const response = await this.page.request.get(
			'/wp-json/wc/store/v1/cart'
		);
		return ( await response.json() ).items.map(
			( { quantity } ) => quantity
		);
	}

	async logIn( user = 'admin' ) {
		await this.page.request.post( '/wp-login.php', {
			form: { log: user, pwd: 'password' },
			maxRedirects: 0,
		} );
	}

	/** The same for the classic checkout. */
	async placeClassicOrder() {
		const { page } = this;
		for ( const [ name, value ] of Object.entries( {
			first_name: 'Test',
			last_name: 'Shopper',
			address_1: 'Testgatan 1',
			postcode: '111 22',
			phone: '0701740605',
			city: 'Stockholm',
			email: 'shopper@example.com',
		} ) ) {
			await page.locator( `#billing_${ name }` ).fill( value );
		}
		await page.locator( '#terms' ).check();
		await page.getByRole( 'button', { name: 'Place order' } ).click();
		await page.waitForURL( /order-received/ );
		return Number( /order-received\/(\d+)/.exec( page.url() )[ 1 ] );
	}

	/** Fills in WooCommerce's block checkout, and gives the ID of the order. */
	async placeOrder( {
		fill = ( field, text ) => field.fill( text ),
		press,
	} = {} ) {
		const { page } = this;
		await fill( page.getByLabel( 'Email address' ), 'shopper@example.com' );
		const address = page.getByRole( 'group', { name: 'Shipping address' } );
		for ( const [ label, value ] of Object.entries( {
			'First name': 'Test',
			'Last name': 'Shopper',
			Address: 'Testgatan 1',
			'Postal code': '111 22',
			City: 'Stockholm',
		} ) ) {
			await fill( address.getByLabel( label, { exact: true } ), value );
		}
		await page.keyboard.press( 'Tab' );
		// The checkout ignores the button while it is saving the address.
		await page.waitForFunction( () => {
			const cart = wp.data.select( 'wc/store/cart' );
			return (
				! cart.isCustomerDataUpdating() &&
				! wp.data.select( 'wc/store/checkout' ).isCalculating() &&
				cart.getCartData().shippingRates[ 0 ]?.destination.city ===
					'Stockholm'
			);
		} );
		await ( press ?? ( ( button ) => button.click() ) )(
			page.getByRole( 'button', { name: 'Place Order' } )
		);
		await page.waitForURL( /order-received/ );
		return Number( /order-received[/=](\d+)/.exec( page.url() )[ 1 ] );
	}
}
