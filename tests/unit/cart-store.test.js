import { createRegistry } from '@wordpress/data';
import { listen } from '../../src/shared/events';
import { createCartStore } from '../../src/store/cart';
import { uiStore } from '../../src/store/ui';
import { fakeNetwork } from './support/network';

const cartOf = ( quantities ) => ( {
	items: Object.entries( quantities ).map( ( [ key, quantity ] ) => ( {
		key,
		id: key.charCodeAt( 0 ),
		quantity,
		extensions: { vitrin: { name: key } },
	} ) ),
	extensions: { vitrin: { coupons: [] } },
} );

async function setUp( quantities ) {
	const network = fakeNetwork();
	const registry = createRegistry();
	const store = createCartStore();
	registry.register( store );
	registry.register( uiStore );
	const actions = registry.dispatch( store );

	const loaded = actions.refresh();
	( await network.next() ).answer( cartOf( quantities ), {
		headers: { Nonce: 'first' },
	} );
	await loaded;

	return {
		network,
		actions,
		cart: registry.select( store ),
		notice: () => registry.select( uiStore ).getNotice(),
	};
}

it( 'sends only the newest of the quantities chosen during a write', async () => {
	const { network, actions, cart } = await setUp( { a: 1 } );

	actions.setQuantity( 'a', 2 );
	const first = await network.next();
	const done = [ 3, 4, 5, 6 ].map( ( quantity ) =>
		actions.setQuantity( 'a', quantity )
	);
	first.answer( cartOf( { a: 2 } ) );
	const second = await network.next();
	expect( cart.getQuantity( 'a' ) ).toBe( 6 );
	second.answer( cartOf( { a: 6 } ) );
	await Promise.all( done );

	expect( network.requests.map( ( { body } ) => body?.quantity ) ).toEqual( [
		undefined,
		2,
		6,
	] );
	expect( [ cart.getQuantity( 'a' ), cart.isUpdating() ] ).toEqual( [
		6,
		false,
	] );
} );

it( 'ends on the first quantity when the shopper goes up and back', async () => {
	const { network, actions, cart } = await setUp( { a: 1 } );

	actions.setQuantity( 'a', 2 );
	const first = await network.next();
	const done = actions.setQuantity( 'a', 1 );
	first.answer( cartOf( { a: 2 } ) );
	( await network.next() ).answer( cartOf( { a: 1 } ) );
	await done;

	expect( cart.getLine( 'a' ).quantity ).toBe( 1 );
} );

it( 'keeps other lines usable while one updates', async () => {
	const { network, actions, cart } = await setUp( { a: 1, b: 1 } );

	actions.setQuantity( 'a', 2 );
	const first = await network.next();
	expect( [
		cart.isLineUpdating( 'a' ),
		cart.isLineUpdating( 'b' ),
	] ).toEqual( [ true, false ] );
	actions.setQuantity( 'b', 5 );
	first.answer( cartOf( { a: 2, b: 1 } ) );

	expect( ( await network.next() ).body ).toEqual( {
		key: 'b',
		quantity: 5,
	} );
	expect( cart.getQuantity( 'b' ) ).toBe( 5 );
} );

it( 'restores the line after a failed write, says why, and asks the server again', async () => {
	const { network, actions, cart, notice } = await setUp( { a: 1 } );

	const done = actions.setQuantity( 'a', 9 );
	const settled = actions.settle();
	( await network.next() ).answer(
		{
			code: 'invalid_quantity',
			message: 'Only 3 of &quot;A &amp; B&quot;',
		},
		{ status: 400 }
	);
	await done;

	expect( cart.getQuantity( 'a' ) ).toBe( 1 );
	expect( notice() ).toEqual( { kind: 'error', text: 'Only 3 of "A & B"' } );
	expect( await settled ).toBe( false );
	expect( ( await network.next() ).body ).toBeUndefined();
} );

it( 'takes the nonce from a refusal, and retries once', async () => {
	const { network, actions } = await setUp( {} );
	const refuse = ( request, nonce ) =>
		request.answer(
			{ code: 'woocommerce_rest_invalid_nonce', message: 'No' },
			{ status: 403, headers: { Nonce: nonce } }
		);

	const outcome = actions.addItem( { id: 97 } );
	refuse( await network.next(), 'second' );
	refuse( await network.next(), 'third' );

	expect( ( await outcome ).message ).toMatch( 'session has expired' );
	expect(
		network.requests
			.filter( ( { body } ) => body )
			.map( ( { headers } ) => headers.Nonce )
	).toEqual( [ 'first', 'second' ] );
} );

it( 'tells the shopper when the server clamps a new line', async () => {
	const { network, actions, notice } = await setUp( {} );

	const done = actions.addItem( { id: 97, quantity: 5 } );
	( await network.next() ).answer( cartOf( { a: 1 } ) );
	await done;

	expect( notice().text ).toBe(
		'The quantity of “a” was changed to 1 to fit its limits.'
	);
} );

it( 'reports confirmed changes as differences, and refused ones not at all', async () => {
	const { network, actions } = await setUp( { a: 2 } );
	const heard = [];
	const stop = listen( 'vitrin:cart-changed', ( { action, changes } ) =>
		heard.push( [
			action,
			...changes.map( ( { difference } ) => difference ),
		] )
	);

	actions.addItem( { id: 97, quantity: 3 } );
	( await network.next() ).answer( cartOf( { a: 5 } ) );
	actions.removeLine( 'a' );
	( await network.next() ).answer( cartOf( {} ) );
	const refused = actions.addItem( { id: 98 } );
	( await network.next() ).drop();
	await refused;
	stop();

	expect( heard ).toEqual( [
		[ 'add', 3 ],
		[ 'remove', -5 ],
	] );
} );

it( 'offers undo where each removed line stood', async () => {
	const { network, actions, cart } = await setUp( {
		a: 1,
		b: 1,
		c: 1,
		d: 1,
	} );

	for ( const [ key, left ] of [
		[ 'b', { a: 1, c: 1, d: 1 } ],
		[ 'c', { a: 1, d: 1 } ],
		[ 'a', { d: 1 } ],
	] ) {
		const done = actions.removeLine( key );
		( await network.next() ).answer( cartOf( left ) );
		await done;
	}

	expect(
		cart
			.getRows()
			.map(
				( { line, isRemoved } ) =>
					`${ line.key }${ isRemoved ? '-' : '' }`
			)
	).toEqual( [ 'a-', 'b-', 'c-', 'd' ] );
} );

it( 'keeps its cart when the answer is not one', async () => {
	const { network, actions, cart } = await setUp( { a: 1 } );

	for ( const body of [ '<html>', 'null', { items: [] } ] ) {
		const done = actions.refresh();
		( await network.next() ).answer( body );
		await done;
		expect( [ cart.getQuantity( 'a' ), !! cart.getLoadError() ] ).toEqual( [
			1,
			true,
		] );
	}
} );
