import { createRegistry } from '@wordpress/data';
import { uiStore } from '../../src/store/ui';

function setUp() {
	const registry = createRegistry();
	registry.register( uiStore );
	return {
		...registry.dispatch( uiStore ),
		open: () =>
			registry
				.select( uiStore )
				.getOverlays()
				.map( ( { id } ) => id ),
	};
}

it( 'has one side panel open at a time', () => {
	const { openOverlay, open } = setUp();

	openOverlay( 'menu' );
	openOverlay( 'mini-cart' );

	expect( open() ).toEqual( [ 'mini-cart' ] );
} );

it( 'closes a stacked overlay alone, and with the one under it', () => {
	const { openOverlay, closeOverlay, open } = setUp();

	openOverlay( 'below' );
	openOverlay( 'above', { isStacked: true } );
	closeOverlay( 'above' );
	expect( open() ).toEqual( [ 'below' ] );

	openOverlay( 'above', { isStacked: true } );
	closeOverlay( 'below' );
	expect( open() ).toEqual( [] );
} );
