import { createRegistry } from '@wordpress/data';
import { shareLink, sharedKeys } from '../../src/frontend/wishlist/share-link';
import { keyOf } from '../../src/shared/saved-items';
import { createWishlistStore } from '../../src/store/wishlist';
import { fakeNetwork } from './support/network';

const small = { id: 8, productId: 7, choice: { attribute_size: 'S, 6½ & "' } };
const large = { id: 8, productId: 7, choice: { attribute_size: 'L' } };
const vase = { id: 3, productId: 3 };

function open( isCustomer = false ) {
	const registry = createRegistry();
	const store = createWishlistStore( isCustomer );
	registry.register( store );
	return { ...registry.dispatch( store ), ...registry.select( store ) };
}

beforeEach( () => localStorage.clear() );

it( 'opens a list that the first release stored, and keeps an item whose value is damaged', () => {
	Object.assign( localStorage, {
		'vitrin_wishlist:3': '3 1700000000000',
		'vitrin_wishlist:8': '7 1700000000001',
		'vitrin_wishlist:5': '{oops',
		'vitrin_wishlist:oops': '1 1',
	} );

	expect( open().getItems() ).toEqual( [
		{ id: 8, productId: 7 },
		vase,
		{ id: 5, productId: 5 },
	] );
} );

it( 'keeps each choice of a variation, and removes one of them or, by its ID, all', async () => {
	await open().save( small, large, vase );
	expect( open().getItems() ).toEqual( [ small, large, vase ] );

	await open().remove( [ large ] );
	expect( open().getItems() ).toEqual( [ small, vase ] );
	await open().remove( [ 8 ] );
	expect( open().getItems() ).toEqual( [ vase ] );
} );

it( 'keeps the order of what is saved together, however long the storage takes', async () => {
	let now = 1700000000000;
	const clock = jest
		.spyOn( Date, 'now' )
		.mockImplementation( () => ( now += 5 ) );
	await open().save( small, large, vase );
	clock.mockRestore();

	expect( open().getItems() ).toEqual( [ small, large, vase ] );
} );

it( 'leaves a hidden product out of the count, and keeps it', async () => {
	await open().save( vase );

	await open().markHidden( [ [ '3', true ] ] );
	expect( open().getItems() ).toEqual( [] );
	await open().markHidden( [ [ '3', false ] ] );
	expect( open().getItems() ).toEqual( [ vase ] );
} );

it( 'keeps the guest’s list in the browser until the account has it', async () => {
	await open().save( small, vase );
	const network = fakeNetwork();
	const list = open( true );
	async function logIn( answer ) {
		const done = list.refresh();
		( await network.next() ).answer( { items: [ vase ], hidden: [] } );
		const write = await network.next();
		expect( write.body.add ).toEqual( [ keyOf( small ) ] );
		answer( write );
		await done;
	}

	await logIn( ( write ) => write.drop() );
	expect( open().getItems() ).toEqual( [ small, vase ] );
	await logIn( ( write ) =>
		write.answer( { items: [ small, vase ], hidden: [] } )
	);
	expect( [ open().getItems(), list.getItems() ] ).toEqual( [
		[],
		[ small, vase ],
	] );
} );

it( 'moves what fits into a full account, and lets the rest wait', async () => {
	await open().save( small, large );
	const network = fakeNetwork();
	const list = open( true );
	const items = Array.from( { length: 499 }, ( _, at ) => ( {
		id: 100 + at,
		productId: 100 + at,
	} ) );

	const done = list.refresh();
	( await network.next() ).answer( { items, hidden: [] } );
	( await network.next() ).answer( {
		items: [ small, ...items ],
		hidden: [],
	} );
	await done;

	expect( [ list.getUnmoved(), open().getItems() ] ).toEqual( [
		1,
		[ large ],
	] );
} );

it( 'shares choices whole, and reads a link of the first release with a full stop after it', () => {
	const keys = [ small, vase ].map( keyOf );
	window.history.replaceState( null, '', shareLink( '/wishlist/', keys ) );
	expect( sharedKeys() ).toEqual( keys );

	window.history.replaceState( null, '', '/?wishlist-items=8,3.' );
	expect( sharedKeys() ).toEqual( [ '8', '3' ] );
} );
