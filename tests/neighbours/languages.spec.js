import { resolve } from 'node:path';
import { browse, count, option, settled } from '../e2e/support/archive';
import { PHONE, block, expect, expectAccessible, test } from './support';
import {
	card,
	expectSwedish,
	indexed,
	suggested,
	switchTo,
	textsOn,
} from './support/locales';

const TRANSLATEPRESS = 'translatepress-multilingual';
const names = ( suggestions ) => suggestions.map( ( { value } ) => value );

for ( const [ plugin, medium, checkout ] of [
	[ TRANSLATEPRESS, 'Mellan', '/sv/checkout/' ],
	[ 'polylang', 'Medium', '/sv/kassa/' ],
] ) {
	test( `${ plugin }: a guest searches, filters, looks, saves and orders in Swedish`, async ( {
		page,
		shop,
		shopper,
		beside,
	} ) => {
		await beside( plugin );
		await indexed( shop );
		const panel = page.getByRole( 'dialog', { name: 'Din varukorg' } );

		// The switch keeps a filter that was set after the page came.
		await browse( page, '/shop/' );
		await option( page, 'Clothing' ).check();
		await settled( page );
		await expect( page ).toHaveURL( /categories=clothing/ );
		await switchTo( page, 'Svenska' );
		await expect( page ).toHaveURL(
			/\/sv\/shop\/\?categories=(clothing|klader)$/
		);
		await expect( option( page, 'Kläder' ) ).toBeChecked();
		await expect(
			page.getByRole( 'link', { name: 'Ta bort filter: Kläder' } )
		).toBeVisible();
		await expect(
			page
				.locator( '.vitrin-menu' )
				.getByRole( 'link', { name: 'Kläder' } )
		).toHaveAttribute( 'href', /\/sv\/product-category\// );
		await expectSwedish( page );

		await page.locator( '.vitrin-search__open' ).click();
		await page
			.getByRole( 'combobox', { name: 'Sök produkter' } )
			.fill( 'hamnjacka' );
		await expect(
			page.getByRole( 'option', { name: /^Hamnjacka/ } )
		).toBeVisible();
		await expectSwedish( page );
		await page.keyboard.press( 'Enter' );
		await expect( page ).toHaveURL( /\/sv\/\?.*s=hamnjacka/ );
		await expect( count( page ) ).toHaveText( '1 produkt' );

		await card( page, 'Hamnjacka' ).hover();
		await page
			.getByRole( 'button', { name: /^Spara .*: ?Hamnjacka/ } )
			.click();
		await page
			.getByRole( 'button', { name: 'Snabbtitt: Hamnjacka' } )
			.click();
		const view = page.getByRole( 'dialog', { name: 'Hamnjacka' } );
		await shopper.option( medium, 'Storlek' ).click();
		await expectSwedish( page );
		await view.getByRole( 'button', { name: 'Lägg i varukorgen' } ).click();
		await expect( panel ).toContainText( `Storlek: ${ medium }` );
		await expect(
			panel.getByRole( 'link', { name: 'Hamnjacka' } )
		).toHaveAttribute( 'href', /\/sv\/product\// );
		await expectSwedish( page );

		// The cart and the wishlist follow into English, and back.
		await shopper.visit( '/wishlist/' );
		await expect( page.locator( 'main .vitrin-card__title' ) ).toHaveText( [
			'Harbour Parka',
		] );
		await expect( shopper.cartButton ).toContainText( 'Cart, 1 item' );
		await shopper.cartButton.click();
		await expect( shopper.panel ).toContainText( 'Harbour Parka' );
		await shopper.closePanel();
		await switchTo( page, 'Svenska' );
		await expect( page.locator( 'main .vitrin-card__title' ) ).toHaveText( [
			'Hamnjacka',
		] );
		await expectSwedish( page );

		await page.locator( '.vitrin-account__button' ).click();
		await expect(
			page
				.getByRole( 'dialog', { name: 'Ditt konto' } )
				.getByLabel( /Password/ )
				.first()
		).toBeVisible();
		await page.keyboard.press( 'Escape' );

		await shopper.cartButton.click();
		await panel.getByRole( 'link', { name: /kassa/i } ).click();
		await expect( page ).toHaveURL( checkout );
		const id = await shopper.placeOrder();
		expect( page.url() ).toContain( checkout );
		expect(
			await shop.php(
				'return (float) wc_get_order( $input )->get_total();',
				id
			)
		).toBe( 2495 );
	} );
}

test( 'TranslatePress: search follows a changed translation and translated synonyms, and so do the owner’s words', async ( {
	page,
	shop,
	beside,
} ) => {
	await beside( TRANSLATEPRESS );
	await indexed( shop );
	const translate = ( words ) =>
		shop.php(
			`return require '${ resolve( `tests/neighbours/fixtures/${ TRANSLATEPRESS }.2.php` ) }';`,
			{ words }
		);
	const swedish = async ( query ) =>
		names( await suggested( page, query, '/sv' ) );

	expect( await swedish( 'hamnjacka' ) ).toEqual( [ 'Hamnjacka' ] );
	// Swedish rules: the end of a compound.
	expect( await swedish( 'flaska' ) ).toEqual( [ 'Mjölkflaska' ] );
	expect( await suggested( page, 'hamnjacka' ) ).toEqual( [] );

	await shop.php(
		`make_product( [ 'name' => "Tom's Salt & Pepper" ] ); update_option( 'vitrin_settings', [ 'search_synonyms' => 'parka, anorak' ] );`
	);
	await translate( {
		'Harbour Parka': 'Kajrock',
		'Tom&#8217;s Salt &amp; Pepper': 'Toms salt &amp; peppar',
		'parka, anorak': 'kajrock, vindtygsplagg',
		'every day.': 'alla dagar.',
		'New in': 'Nyss inkommet',
	} );
	expect( await swedish( 'kajrock' ) ).toEqual( [ 'Kajrock' ] );
	expect( await swedish( 'hamnjacka' ) ).toEqual( [] );
	expect( await swedish( 'vindtygsplagg' ) ).toEqual( [ 'Kajrock' ] );
	expect( await swedish( 'peppar' ) ).toEqual( [ 'Toms salt & peppar' ] );

	// A translation that is written by SQL, as its search-and-replace does.
	await shop.php(
		`global $wpdb; $wpdb->update( $wpdb->prefix . 'trp_dictionary_en_us_sv_se', [ 'translated' => 'Sjörock' ], [ 'original' => 'Harbour Parka' ] );`
	);
	expect( await swedish( 'sjörock' ) ).toEqual( [ 'Sjörock' ] );

	await page.goto(
		`/sv${ await shop.page( block( 'typing-text', { phrases: [ 'every day.' ] } ) + block( 'product-grid', { heading: 'New in' } ) + block( 'product-grid', { heading: 'Best sellers', perPage: 2, paging: 'button' } ) ) }`
	);
	await expect( page.locator( '[data-phrase]' ) ).toHaveAttribute(
		'data-phrase',
		/alla dagar\./
	);
	// The owner's translation comes before ours of a pattern's words.
	await expect( page.locator( '.vitrin-grid__heading' ) ).toHaveText( [
		'Nyss inkommet',
		'Bästsäljare',
	] );
	await page.getByRole( 'link', { name: 'Visa fler' } ).click();
	await expect( page.locator( '.vitrin-list .vitrin-card' ) ).toHaveCount(
		4
	);

	// Nothing that was Swedish already has been put before the translator.
	expect(
		await shop.php(
			`global $wpdb; return $wpdb->get_col( "SELECT original FROM {$wpdb->prefix}trp_dictionary_en_us_sv_se WHERE original IN ( 'Bästsäljare', 'Sjörock', 'alla dagar.' )" );`
		)
	).toEqual( [] );
} );

for ( const [ name, setUp ] of Object.entries( {
	Polylang: '',
	// Polylang answers the hooks that WPML documents.
	'WPML’s hooks': `add_action( 'plugins_loaded', fn() => ( new Vitrin\\Compat\\WpmlPlugin() )->register(), 6 );`,
} ) ) {
	test( `${ name }: lists, counts and suggestions have one language, and a product saved in both is one`, async ( {
		page,
		shop,
		shopper,
		beside,
	} ) => {
		const swedish = await beside( 'polylang' );
		shop.plugin( setUp );
		await indexed( shop );

		expect(
			names(
				await suggested( page, 'vas', '', '&vitrin-lang=sv' )
			).sort()
		).toEqual( [ 'Liten glasvas', 'Räfflad vas' ] );
		expect( names( await suggested( page, 'vas' ) ).join() ).not.toMatch(
			/glasvas|Räfflad/
		);

		await browse( page, '/sv/shop/' );
		await expect( count( page ) ).toHaveText( '4 produkter' );
		await expect( option( page, 'Hemmet' ) ).toHaveAccessibleName(
			'Hemmet 3'
		);
		await expect( option( page, 'Home' ) ).toHaveCount( 0 );
		await option( page, 'Hemmet' ).check();
		await expect( count( page ) ).toHaveText( '3 produkter' );

		// A grid that names English products, in the header that both languages share.
		await shop.header(
			await shop.php(
				`return '<!-- wp:vitrin/product-grid {"kind":"handpicked","productIds":[' . id_of( 'milk-bottle' ) . ',' . id_of( 'straw-sun-hat' ) . ']} /--><!-- wp:vitrin/wishlist-link /-->';`
			)
		);
		await shopper.logIn();
		await shop.php(
			`( new Vitrin\\Wishlist\\Wishlists() )->add( 1, [ id_of( 'ribbed-vase' ) => 3, $input => 2, id_of( 'straw-sun-hat' ) => 1 ] );`,
			swedish[ 'ribbed-vase' ]
		);
		await page.goto( '/sv/onskelista/' );
		await expect( page.locator( 'header .vitrin-card__title' ) ).toHaveText(
			[ 'Mjölkflaska' ]
		);
		// What has no translation is still on the list.
		await expect( page.locator( 'main .vitrin-card__title' ) ).toHaveText( [
			'Räfflad vas',
			'Straw Sun Hat',
		] );
		await expect(
			page.locator( '.vitrin-wishlist-link__count' )
		).toHaveText( '2' );
		await page
			.getByRole( 'button', { name: 'Ta bort Räfflad vas' } )
			.click();
		await expect( page.locator( 'main .vitrin-card__title' ) ).toHaveText( [
			'Straw Sun Hat',
		] );
		await expect
			.poll( () =>
				shop.php(
					'return count( ( new Vitrin\\Wishlist\\Wishlists() )->of( 1 ) );'
				)
			)
			.toBe( 1 );
	} );
}

test( 'Polylang: a saved size opens in the other language, and the owner translates what the templates share', async ( {
	page,
	shop,
	shopper,
	beside,
} ) => {
	await beside( 'polylang' );
	await indexed( shop );
	await shopper.visitProduct( 'harbour-parka' );
	await shopper.option( 'Large' ).click();
	await page.locator( '.vitrin-save' ).click();
	await page.goto( '/sv/onskelista/' );
	await expect( card( page, 'Hamnjacka' ) ).toContainText( 'Large' );
	await page.goto( '/sv/shop/' );
	await expect(
		card( page, 'Hamnjacka' ).locator( '.vitrin-card__save' )
	).toHaveAttribute( 'aria-pressed', 'true' );
	await expect(
		page
			.locator( 'footer' )
			.getByRole( 'link', { name: 'Se alla produkter' } )
	).toHaveAttribute( 'href', /\/sv\/shop\/$/ );

	await shop.header(
		'<!-- wp:vitrin/campaign-bar --><!-- wp:paragraph --><p>Free wrapping & more</p><!-- /wp:paragraph --><!-- /wp:vitrin/campaign-bar -->'
	);
	await shopper.logIn();
	await page.goto( '/wp-admin/admin.php?page=mlang_strings&s=wrapping' );
	await page.getByLabel( 'Svenska' ).first().fill( 'Gratis inslagning' );
	await page.locator( '#submit' ).click();
	await page.goto( '/sv/shop/' );
	expect( await textsOn( page ) ).toContain( 'Gratis inslagning' );
} );

test.describe( 'on a phone', () => {
	test.use( PHONE );

	test( 'the switcher is in the menu’s panel and the footer', async ( {
		page,
		beside,
	} ) => {
		await beside( TRANSLATEPRESS );
		await page.goto( '/sv/shop/?orderby=price' );
		await expect( page.locator( '.vitrin-switcher-menu' ) ).toBeHidden();
		await expectAccessible( page, 'footer' );
		await page.locator( '.vitrin-menu__open' ).tap();
		await expectAccessible( page, '.vitrin-overlay[open]' );
		await page
			.getByRole( 'dialog' )
			.getByRole( 'link', { name: 'English' } )
			.tap();
		await expect( page ).toHaveURL( '/shop/?orderby=price' );
	} );
} );
