import { PHONE, expect, expectAccessible, test } from './support';
import {
	around,
	loaded,
	paragraph,
	spacer,
	withoutHeader,
} from './support/campaign';

const OFFER =
	'<!-- wp:heading --><h2 class="wp-block-heading">Offer</h2><!-- /wp:heading -->';
const offer = ( page ) => page.getByRole( 'dialog', { name: 'Offer' } );
const html = ( markup ) => `<!-- wp:html -->${ markup }<!-- /wp:html -->`;

test( 'it opens after its delay, owns no history, and stays away for popup_length days', async ( {
	context,
	page,
	shop,
} ) => {
	await withoutHeader( shop );
	await shop.options( { vitrin_settings: { popup_length: 3 } } );
	await page.clock.install();
	await page.goto(
		await shop.page( around( 'popup', { delay: 600000 }, OFFER ) )
	);
	await loaded( page, 'popup' );
	await expect( offer( page ) ).toBeHidden();

	await page.clock.fastForward( 600000 );
	await expect( offer( page ) ).toBeVisible();
	await expectAccessible( page, 'dialog' );
	expect(
		await page.evaluate( () => history.state?.vitrinOverlay )
	).toBeUndefined();
	const [ cookie ] = await context.cookies();
	expect( [
		cookie.name,
		cookie.path,
		Math.round( ( cookie.expires - Date.now() / 1000 ) / 86400 ),
	] ).toEqual( [ 'goya_popup', '/', 3 ] );

	await page.goto(
		await shop.page(
			around( 'popup', {}, OFFER ) +
				around( 'popup', { label: 'New' }, paragraph( 'New' ) )
		)
	);
	await page
		.getByRole( 'dialog', { name: 'New' } )
		.getByRole( 'button', { name: 'Close' } )
		.click();
	await page.clock.runFor( 3000 );
	await expect( page.locator( 'dialog' ) ).toHaveCount( 1 );
} );

test( 'it opens at a scroll depth, and on exit intent', async ( {
	page,
	shop,
} ) => {
	await page.goto(
		await shop.page(
			spacer( 4000 ) +
				around( 'popup', { trigger: 'scroll' }, OFFER ) +
				around(
					'popup',
					{ trigger: 'exit', label: 'Stay' },
					paragraph( 'Stay' )
				)
		)
	);
	await page.mouse.wheel( 0, 500 );
	await loaded( page, 'popup' );
	await expect( page.getByRole( 'dialog' ) ).toHaveCount( 0 );

	await page.mouse.wheel( 0, 2500 );
	await offer( page ).press( 'Escape' );
	await page.mouse.move( 400, 300 );
	await page.mouse.move( 400, -5 );
	await expect( page.getByRole( 'dialog', { name: 'Stay' } ) ).toBeVisible();
} );

test( 'it waits for a consent dialog, for typing and for the mini cart', async ( {
	page,
	shop,
	shopper,
} ) => {
	await shopper.visit(
		await shop.page(
			html(
				'<div id="consent" role="dialog" aria-label="Cookies">Cookies?</div><input aria-label="Email">'
			) + around( 'popup', {}, OFFER )
		)
	);
	const staysAway = async () => {
		await page.waitForTimeout( 1500 );
		await expect( offer( page ) ).toBeHidden();
	};
	await loaded( page, 'popup' );
	await staysAway();

	await page.getByLabel( 'Email' ).fill( 'shop' );
	await page
		.locator( '#consent' )
		.evaluate( ( element ) => element.remove() );
	await staysAway();

	await shopper.cartButton.dispatchEvent( 'click' );
	await staysAway();
	await shopper.closePanel();
	await expect( offer( page ) ).toBeVisible();
} );

test( 'in checkout it opens only from its link', async ( {
	page,
	shop,
	shopper,
} ) => {
	await shop.php(
		`$id = wc_get_page_id( 'checkout' ); wp_update_post( wp_slash( [ 'ID' => $id, 'post_content' => get_post( $id )->post_content . $input ] ) );`,
		paragraph( '<a href="#offer">See the offer</a>' ) +
			around( 'popup', { anchor: 'offer' }, OFFER )
	);
	await shopper.visit( await shop.gridPage( [ 'woo-cap' ] ) );
	await shopper.add();
	await page.goto( '/checkout/' );
	await loaded( page, 'popup' );
	await expect( offer( page ) ).toBeHidden();

	await page.getByRole( 'button', { name: 'See the offer' } ).click();
	await expect( offer( page ) ).toBeVisible();
} );

test.describe( 'on a phone', () => {
	test.use( PHONE );

	test( 'a link opens a bottom sheet, whose media load only then, and Back closes it', async ( {
		page,
		shop,
	} ) => {
		const media = [];
		await page.route( /\/held-/, ( route ) => {
			media.push( route.request().url().split( 'held-' )[ 1 ] );
			return route.fulfill( { body: '' } );
		} );
		const inside = html(
			'<img src="/held-image" alt="" width="50" height="50"><iframe title="Film" src="/held-frame"></iframe><script src="/held-script"></script>'
		);
		await page.goto(
			await shop.page(
				paragraph( '<a href="#sizes">Sizes</a>' ) +
					around(
						'popup',
						{
							trigger: 'link',
							anchor: 'sizes',
							placement: 'bottom',
						},
						OFFER + inside
					)
			)
		);
		await loaded( page, 'popup' );
		expect( media ).toEqual( [] );

		const link = page.getByRole( 'button', { name: 'Sizes' } );
		await link.tap();
		await expect
			.poll( () => media.toSorted() )
			.toEqual( [ 'frame', 'image', 'script' ] );
		await expect
			.poll( () =>
				offer( page ).evaluate( ( dialog ) =>
					Math.round( dialog.getBoundingClientRect().bottom )
				)
			)
			.toBe( 844 );

		await page.goBack();
		await expect( offer( page ) ).toBeHidden();
		await expect( link ).toBeFocused();
		await expect( page.locator( 'iframe[src*=held]' ) ).toHaveCount( 0 );
		await link.tap();
		await expect( offer( page ) ).toBeVisible();
	} );
} );

test( 'an editor previews it whatever its dates and cookie, and a guest cannot', async ( {
	context,
	page,
	shop,
	shopper,
} ) => {
	const path = `${ await shop.page( around( 'popup', { delay: 600000, endsAt: '2020-01-01T00:00:00' }, OFFER ) ) }?vitrin-preview=popup`;
	expect( await ( await page.request.get( path ) ).text() ).not.toContain(
		'>Offer<'
	);

	await shopper.logIn();
	for ( let visit = 0; visit < 2; visit++ ) {
		await page.goto( path );
		await expect( offer( page ) ).toBeVisible();
	}
	expect(
		( await context.cookies() ).map( ( { name } ) => name )
	).not.toContain( 'goya_popup' );
} );
