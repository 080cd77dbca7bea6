import { expect } from '@playwright/test';

// GA4's recommended e-commerce parameters, and `item_group_id` for Google's shopping feeds.
const ITEM = {
	text: [
		'item_id',
		'item_name',
		'item_brand',
		'item_variant',
		'item_group_id',
		'item_list_name',
		'item_category',
		...[ 2, 3, 4, 5 ].map( ( level ) => `item_category${ level }` ),
	],
	number: [ 'price', 'quantity', 'index', 'discount' ],
};
const LIST = [ 'item_list_name' ];
const EVENTS = {
	view_item_list: LIST,
	select_item: LIST,
	view_item: [],
	add_to_wishlist: [],
	add_to_cart: [],
	remove_from_cart: [],
	view_cart: [ 'coupon' ],
	begin_checkout: [ 'coupon' ],
	add_shipping_info: [ 'coupon', 'shipping_tier' ],
	add_payment_info: [ 'coupon', 'payment_type' ],
	purchase: [ 'coupon', 'transaction_id' ],
};

function expectFields( object, { text, number } ) {
	for ( const [ name, value ] of Object.entries( object ) ) {
		expect(
			typeof value === 'number' ? number : text,
			`${ name }: ${ value }`
		).toContain( name );
		expect( value ).toBe(
			typeof value === 'number'
				? Number( value.toFixed( 2 ) )
				: String( value )
		);
	}
}

function expectValid( { event, ecommerce: { items, ...fields } } ) {
	expectFields( fields, {
		text: [ 'currency', ...EVENTS[ event ] ],
		number: [
			'value',
			...( event === 'purchase' ? [ 'tax', 'shipping' ] : [] ),
		],
	} );
	expect( fields.currency ).toMatch( /^[A-Z]{3}$/ );
	expect( fields.value ).toBeCloseTo(
		items.reduce(
			( sum, { price, quantity } ) => sum + price * quantity,
			0
		),
		1
	);
	items.forEach( ( item ) => expectFields( item, ITEM ) );
}

/** Records every push of every page. `all()` checks them against GA4's rules, and gives the events. */
export async function watchDataLayer( page, name = 'dataLayer' ) {
	const pushed = [];
	// The console is heard even as a page is left, which a binding is not.
	page.on(
		'console',
		( message ) =>
			message.text().startsWith( 'push ' ) &&
			pushed.push( JSON.parse( message.text().slice( 5 ) ) )
	);
	await page.addInitScript( ( layer ) => {
		window[ layer ] = [];
		window[ layer ].push = ( entry ) => {
			console.debug( `push ${ JSON.stringify( entry ) }` ); // eslint-disable-line no-console
			window.onPush?.( entry );
			return Array.prototype.push.call( window[ layer ], entry );
		};
	}, name );

	const all = () =>
		pushed.filter( ( entry, at ) => {
			if ( entry.ecommerce ) {
				expect( pushed[ at - 1 ] ).toEqual( { ecommerce: null } );
				expectValid( entry );
			}
			return entry.event;
		} );
	const named = ( wanted ) =>
		all().filter( ( { event } ) => event === wanted );

	return {
		all,
		named,
		/** Waits until there are so many, and gives the last one's `ecommerce`. */
		async nth( wanted, count = 1 ) {
			await expect
				.poll( () => named( wanted ).length, wanted )
				.toBe( count );
			return named( wanted ).at( -1 ).ecommerce;
		},
	};
}

/** Stands in for Google Tag Manager, and gives the list of the addresses that were asked for. */
export async function fakeTagManager( page ) {
	const loads = [];
	await page.route( /googletagmanager\.com/, ( route ) => {
		loads.push( route.request().url() );
		return route.fulfill( {
			body: 'window.google_tag_manager = {};',
			contentType: 'text/javascript',
		} );
	} );
	return loads;
}

/** What the tag manager finds in the layer, in order: each event's name, and `consent` for a consent command. */
export const layerOrder = ( page ) =>
	page.evaluate( () =>
		[ ...window.dataLayer ].flatMap(
			( entry ) => entry.event ?? entry[ 0 ] ?? []
		)
	);

export const ready = ( page ) =>
	page.evaluate( () => window.vitrin.load( 'tracking' ) );
export const title = ( page, name ) =>
	page.getByRole( 'heading', { name } ).getByRole( 'link' );
export const settings = ( shop, more ) =>
	shop.options( {
		vitrin_settings: { tracking: true, tracking_with_tax: true, ...more },
	} );
