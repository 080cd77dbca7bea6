import { PHONE, expect, test } from '../e2e/support';
import {
	guide,
	guideLink,
	readGuide,
	share,
	withShared,
} from '../e2e/support/shared-content';

const PAGE = '/product/harbour-parka/';

test.afterEach( async ( { request, shop } ) => {
	await withShared( shop, 'remove_shared();' );
	await request.fetch( '/', { method: 'PURGE' } );
} );

test( 'behind Varnish, the size guide opens, and an edit shows with no purge by hand', async ( {
	baseURL,
	newShopper,
	request,
	shop,
} ) => {
	const id = await share( shop );
	await request.fetch( '/', { method: 'PURGE' } );
	const shopper = await newShopper( PHONE );
	const { page } = shopper;
	await readGuide( shopper );
	expect(
		Number( ( await page.goto( PAGE ) ).headers()[ 'x-hits' ] )
	).toBeGreaterThan( 0 );

	await shop.php(
		`add_action( 'vitrin_purge_pages', fn( $ids ) => $ids || wp_remote_request( '${ baseURL }/', [ 'method' => 'PURGE' ] ) );
		wp_update_post( [ 'ID' => $input, 'post_content' => 'Take a size up.' ] );`,
		id
	);
	await page.goto( PAGE );
	await guideLink( page ).tap();
	await expect( guide( page ) ).toContainText( 'Take a size up.' );
} );
