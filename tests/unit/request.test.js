import apiFetch from '@wordpress/api-fetch';
import { request } from '../../src/store/api/request';
import { fakeNetwork } from './support/network';

afterEach( () => jest.useRealTimers() );

it( 'leaves the requests of other plugins as they are', async () => {
	const network = fakeNetwork();

	const theirs = apiFetch( { path: '/theirs' } );
	( await network.next() ).answer(
		{ code: 'theirs', message: '<b>As sent</b>' },
		{ status: 400 }
	);

	await expect( theirs ).rejects.toEqual( {
		code: 'theirs',
		message: '<b>As sent</b>',
	} );
	expect( network.requests[ 0 ].url ).toBe( '/theirs?_locale=user' );
} );

it( 'gives up on a request that hangs', async () => {
	fakeNetwork();
	jest.useFakeTimers();

	const hanging = request( { path: '/slow' } );
	jest.advanceTimersByTime( 30000 );

	await expect( hanging ).rejects.toMatchObject( { code: 'timeout' } );
} );

it( 'does not dress an abort up as an error', async () => {
	const controller = new AbortController();
	window.fetch = () => {
		controller.abort();
		return Promise.reject( controller.signal.reason );
	};

	await expect(
		request( { path: '/old', signal: controller.signal } )
	).rejects.toMatchObject( { name: 'AbortError' } );
} );
