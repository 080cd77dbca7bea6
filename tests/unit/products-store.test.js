import { createRegistry } from '@wordpress/data';
import { createProductsStore } from '../../src/store/products';
import { fakeNetwork } from './support/network';

function setUp() {
	const registry = createRegistry();
	const store = createProductsStore();
	registry.register( store );
	return {
		network: fakeNetwork(),
		...registry.dispatch( store ),
		form: () => registry.select( store ).getForm( 'form' ),
	};
}

it( 'never lets the details of an older choice replace a newer one', async () => {
	const { network, choose, form } = setUp();

	const done = [
		choose( 'form', [ 0 ], 1, 10 ),
		choose( 'form', [ 1 ], 1, 11 ),
	];
	const [ older, newer ] = [ await network.next(), await network.next() ];
	newer.answer( { variation_id: 11 } );
	await done[ 1 ];
	older.answer( { variation_id: 10 } );
	await done[ 0 ];

	expect( form() ).toEqual( {
		choice: [ 1 ],
		variation: { variation_id: 11 },
		isLoading: false,
	} );
} );

it( 'asks again after a failure, but not after an answer', async () => {
	const { network, fetchQuickView } = setUp();

	const failed = fetchQuickView( 1 );
	( await network.next() ).drop();
	await expect( failed ).rejects.toMatchObject( { code: 'fetch_error' } );
	const second = fetchQuickView( 1 );
	( await network.next() ).answer( { html: 'Here' } );
	await second;

	expect( await fetchQuickView( 1 ) ).toEqual( { html: 'Here' } );
	expect( network.requests ).toHaveLength( 2 );
} );
