import { expect, test } from './support';
import {
	CARDS_ROUTE,
	columns,
	idsOf,
	storeList,
	storedList,
	viewedNames,
} from './support/compare';
import { prepareForFailures, survives } from './support/failures';

prepareForFailures();

for ( const [ list, path, shown ] of [
	[ 'compare', '/?vitrin-compare=', columns ],
	[ 'viewed', '/product/belt/', viewedNames ],
] ) {
	test( `a list whose products do not arrive says so, and keeps them (${ list })`, async ( {
		page,
		shop,
	} ) => {
		const ids = await idsOf( shop, [ 'woo-cap' ] );
		await page.goto( '/robots.txt' );
		await storeList( page, list, ids );
		let isOpen = false;

		await survives( page, CARDS_ROUTE, async () => {
			await ( isOpen
				? page.getByRole( 'button', { name: 'Try again' } ).click()
				: page.goto( path ) );
			isOpen = true;
		} );

		await expect( shown( page ) ).toHaveText( [ 'Cap' ] );
		expect( await storedList( page, list ) ).toContain( ids[ 0 ] );
	} );
}
