import { Key, atBothWidths, expect, test } from './support';
import { listed, reachFilters } from './support/places';

const OPTION = '.vitrin-option';
const CATEGORY = '/product-category/accessories/';
const RED = `${ CATEGORY }?filter_color=red&query_type_color=or`;

const ticked = () =>
	[ ...document.querySelectorAll( '.vitrin-option :checked' ) ].map(
		( { value } ) => value
	);

atBothWidths( ( isPhone ) => {
	test( 'a tick and a price are steps that Back undoes, without a reload', async ( {
		visitor,
	} ) => {
		await visitor.visit( CATEGORY );
		await visitor.run( () => ( window.isSamePage = true ) );
		const all = await visitor.run( listed );
		await reachFilters( visitor, isPhone );
		const promised = await visitor.run( () =>
			Number(
				document.querySelector(
					'.vitrin-option:has([value=red]) .vitrin-option__count'
				).textContent
			)
		);

		await visitor.click( OPTION, 'Red' );
		await visitor.expectAddress( RED );
		await visitor.expect( listed ).toHaveLength( promised );
		const red = await visitor.run( listed );

		await visitor.type(
			'[inputmode][name=max_price]',
			`0,50${ Key.ENTER }`
		);
		await visitor.expect( listed ).toEqual( [] );
		await visitor.expectFocus( '[name=max_price]' );
		if ( isPhone ) {
			await visitor.back();
			await visitor.expectNoOverlay();
		}
		await visitor.find( 'main', 'No products match these filters' );

		await visitor.back();
		await visitor.expectAddress( RED );
		await visitor.expect( listed ).toEqual( red );
		await visitor.back();
		await visitor.expect( listed ).toEqual( all );
		await visitor.expect( ticked ).toEqual( [] );
		expect( await visitor.run( () => window.isSamePage ) ).toBe( true );
	} );

	test( 'either handle of the price slider can be dragged, and a reload keeps the choice', async ( {
		visitor,
	} ) => {
		await visitor.visit( RED );
		await reachFilters( visitor, isPhone );
		await visitor
			.expect( () => {
				const form = document.querySelector( '.vitrin-filters__form' );
				return form.scrollWidth - form.clientWidth;
			} )
			.toBe( 0 );

		for ( const [ name, side ] of Object.entries( {
			min_price: -1,
			max_price: 1,
		} ) ) {
			const { x, y } = await visitor.point( '.vitrin-range' );
			const half = await visitor.run(
				() => document.querySelector( '.vitrin-range' ).offsetWidth / 2
			);
			const at = ( inset ) => ( {
				x: Math.round( x + side * ( half - inset ) ),
				y,
				duration: 0,
			} );
			await visitor.driver
				.actions()
				.move( at( 10 ) )
				.press()
				.move( at( 25 ) )
				.move( at( 40 ) )
				.release()
				.perform();
			await visitor.expect( () => location.search ).toContain( name );
			await visitor.expectNo( '.vitrin-list[aria-busy]' );
		}
		const had = await visitor.run( listed );
		const address = await visitor.run( () => location.search );

		await visitor.leaveBy( () => visitor.driver.navigate().refresh() );
		await visitor.run( () =>
			window.vitrin.load( 'browse' ).then( Boolean )
		);
		await visitor.expectNo( '.vitrin-list[aria-busy]' );
		await visitor.expect( ticked ).toEqual( [ 'red' ] );
		await visitor.expect( listed ).toEqual( had );
		await visitor.expectAddress( CATEGORY + address );
	} );
} );
