import {
	columns,
	compareButton,
	idsOf,
	viewedNames,
} from '../e2e/support/compare';
import { expect, test } from './support';
import { indexed, switchTo } from './support/locales';

test( 'Polylang: what was compared and viewed in one language shows in the other', async ( {
	page,
	shop,
	beside,
} ) => {
	await beside( 'polylang' );
	await indexed( shop );
	for ( const slug of [ 'ribbed-vase', 'harbour-parka' ] ) {
		await page.goto( `/product/${ slug }/` );
		await compareButton( page ).click();
		await expect( compareButton( page ) ).toHaveAttribute(
			'aria-pressed',
			'true'
		);
	}

	await page.goto( '/sv/product/hamnjacka/' );
	await expect( viewedNames( page ) ).toHaveText( [ 'Räfflad vas' ] );
	await expect( page.locator( '.vitrin-compare-button' ) ).toHaveAttribute(
		'aria-pressed',
		'true'
	);
	await page.locator( '.vitrin-compare-open' ).click();
	await expect( page ).toHaveURL( /\/sv\/\?vitrin-compare=\d+,\d+$/ );
	await expect( columns( page ) ).toHaveText( [
		'Räfflad vas',
		'Hamnjacka',
	] );

	await page.locator( '.vitrin-compare__remove' ).first().click();
	await expect( columns( page ) ).toHaveText( [ 'Hamnjacka' ] );
	await switchTo( page, 'English' );
	await expect( columns( page ) ).toHaveText( [ 'Harbour Parka' ] );
} );

test( 'Yoast SEO: a comparison has its title, and is not indexed', async ( {
	page,
	shop,
	beside,
} ) => {
	await beside( 'wordpress-seo' );
	await shop.options( { blog_public: 1 } );

	await page.goto(
		`/?vitrin-compare=${ await idsOf( shop, [ 'woo-cap' ] ) }`
	);

	await expect( columns( page ) ).toHaveText( [ 'Cap' ] );
	await expect( page ).toHaveTitle( /^Compare products/ );
	await expect( page.locator( 'meta[name=robots]' ) ).toHaveAttribute(
		'content',
		/^noindex/
	);
} );
