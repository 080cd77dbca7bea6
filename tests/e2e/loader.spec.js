import { gzipSync } from 'node:zlib';
import { FAILED_REQUEST, expect, hold, test } from './support';

const REACT = /vendor\/react-dom/;

for ( const [ path, locale ] of [
	[ '/', '' ],
	[ '/shop/', '' ],
	[ '/shop/', 'sv_SE' ],
	[ '/product/harbour-parka/', '' ],
	[ '/product/hoodie/', 'sv_SE' ],
] ) {
	test( `before load Vitrin costs at most 5 KB of JavaScript and 12 KB of CSS (${ path }, ${ locale || 'en_US' })`, async ( {
		page,
		shop,
		request,
	} ) => {
		shop.plugin(
			`add_filter( 'locale', fn( $locale ) => '${ locale }' ?: $locale );`
		);
		const html = await ( await page.goto( path ) ).text();
		await page.evaluate( () => window.vitrin.load( 'cart' ) );

		const early = await page.evaluate( () => {
			const [ { loadEventStart } ] =
				performance.getEntriesByType( 'navigation' );
			return performance
				.getEntriesByType( 'resource' )
				.filter( ( { startTime } ) => startTime < loadEventStart )
				.map( ( { name } ) => name );
		} );
		const weigh = async ( tag, extension ) => {
			const files = early.filter(
				( url ) =>
					url.includes( '/plugins/vitrin/' ) &&
					url.includes( extension )
			);
			const inline = [
				...html.matchAll(
					new RegExp(
						`<${ tag }[^>]* id=.vitrin-[^>]*>(.*?)</${ tag }>`,
						'gs'
					)
				),
			].map( ( match ) => match[ 1 ] );
			const bodies = await Promise.all(
				files.map( async ( url ) =>
					( await request.get( url ) ).body()
				)
			);
			return [ inline.join( '' ), ...bodies ].reduce(
				( sum, body ) => sum + gzipSync( body ).length,
				0
			);
		};

		const [ scripts, styles ] = [
			await weigh( 'script', '.js' ),
			await weigh( 'style', '.css' ),
		];
		expect( Math.min( scripts, styles ) ).toBeGreaterThan( 1000 );
		expect( scripts ).toBeLessThanOrEqual( 5000 );
		expect( styles ).toBeLessThanOrEqual( 12000 );
		expect(
			early.filter( ( url ) =>
				/dist\/(vendor\/react|data|element|api-fetch)/.test( url )
			)
		).toEqual( [] );
	} );
}

test( 'a guest with no cart causes no API request', async ( {
	page,
	shopper,
} ) => {
	const calls = [];
	page.on(
		'request',
		( request ) =>
			/wp-json|rest_route|-ajax/.test( request.url() ) &&
			calls.push( request.url() )
	);

	await shopper.visit( '/' );
	await page.evaluate( () => wp.data.dispatch( 'vitrin/cart' ).settle() );

	expect( calls ).toEqual( [] );
} );

test( 'a click made before any feature has arrived is pending at once, and carried out once', async ( {
	page,
	shopper,
} ) => {
	const release = await hold( page, /build\/starter\.js/ );
	await page.goto( '/' );
	const button = shopper.addButton( 'Ribbed Vase' );

	await button.dblclick();
	await expect( button ).toHaveAttribute( 'aria-busy', 'true' );
	expect( await page.evaluate( () => typeof window.ReactDOM ) ).toBe(
		'undefined'
	);
	release();

	await expect( shopper.quantity() ).toHaveValue( '1' );
	expect( await shopper.onServer() ).toEqual( [ 1 ] );
} );

test( 'when the scripts cannot be had, the click still adds the product', async ( {
	page,
	shopper,
	errors,
} ) => {
	errors.allow( FAILED_REQUEST );
	await page.route( /build\/starter\.js/, ( route ) => route.abort() );
	await page.goto( '/' );

	await shopper.addButton( 'Ribbed Vase' ).click();

	await expect(
		page.getByText( 'has been added to your cart' ).first()
	).toBeVisible();
} );

test( 'scripts that the page already has are not loaded again', async ( {
	page,
	shopper,
} ) => {
	await shopper.visit( '/cart/' );

	const sources = await page.evaluate( () =>
		[ ...document.scripts ]
			.map( ( { src } ) => src.split( '?' )[ 0 ] )
			.filter( Boolean )
	);

	expect( sources.filter( ( src ) => REACT.test( src ) ) ).toHaveLength( 1 );
	expect( sources ).toEqual( [ ...new Set( sources ) ] );
} );

test( 'a script of ours that a plugin has moved is fetched from there', async ( {
	page,
	shop,
	shopper,
} ) => {
	shop.plugin(
		`add_filter( 'script_loader_src', fn( $src, $handle ) => 'vitrin-cart' === $handle ? "$src&moved" : $src, 10, 2 );`
	);
	await shopper.visit( '/shop/' );

	await expect( page.locator( '#vitrin-cart-js' ) ).toHaveAttribute(
		'src',
		/&moved$/
	);
} );

test( 'a page without Vitrin’s blocks gets nothing of Vitrin’s', async ( {
	shop,
	request,
} ) => {
	await shop.php(
		`update_option( 'vitrin_settings', [] );
		foreach ( [ 'header', 'footer' ] as $part ) { wp_delete_post( get_block_template( "twentytwentyfive//$part", 'wp_template_part' )->wp_id, true ); }`
	);

	const html = await (
		await request.get( await shop.page( 'Plain text' ) )
	).text();

	expect( html ).toContain( 'Plain text' );
	expect( html ).not.toContain( 'vitrin-' );
} );

test( 'code that is loaded late speaks Swedish', async ( { page, shop } ) => {
	shop.plugin( `add_filter( 'locale', fn() => 'sv_SE' );` );
	await page.goto( await shop.gridPage( [ 'hard-metre' ] ) );

	await page.getByRole( 'button', { name: 'Lägg i varukorgen' } ).click();

	const panel = page.getByRole( 'dialog', { name: 'Din varukorg' } );
	await expect(
		panel.getByRole( 'spinbutton', { name: 'Antal av Linen by the Metre' } )
	).toHaveValue( '0,5' );
	await expect( panel ).toContainText( '380,00 kr kvar till fri frakt' );
	await expect(
		panel.getByRole( 'button', { name: 'Stäng' } )
	).toBeVisible();
} );

test( 'a translation that a plugin replaces is used', async ( {
	page,
	shop,
	shopper,
} ) => {
	shop.plugin( `add_filter( 'locale', fn() => 'sv_SE' );
		add_filter( 'load_script_translations', fn( $json ) => str_replace( 'Din varukorg', 'Din kasse', $json ) );` );
	await page.goto( '/' );

	await shopper.cartButton.click();

	await expect(
		page.getByRole( 'dialog', { name: 'Din kasse' } )
	).toBeVisible();
} );

test( 'the cart works with plain permalinks', async ( { shop, shopper } ) => {
	await shop.options( { permalink_structure: '', rewrite_rules: '' } );
	await shopper.visit( '/' );

	await shopper.add( 'Ribbed Vase' );

	await expect( shopper.quantity() ).toHaveValue( '1' );
} );
