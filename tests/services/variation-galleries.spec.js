import { PHONE, test } from '../e2e/support';
import {
	chooseColors,
	giveGalleries,
} from '../e2e/support/variation-galleries';

test.afterEach( ( { shop } ) =>
	shop.php(
		`foreach ( [ 'red', 'blue' ] as $color ) {
			change_product( id_of( "woo-hoodie-$color" ), [ 'gallery_image_ids' => [] ] );
		}`
	)
);

test( 'behind Varnish, each colour shows its own pictures', async ( {
	newShopper,
	shop,
} ) => {
	await chooseColors(
		await newShopper( PHONE ),
		await giveGalleries( shop )
	);
} );
