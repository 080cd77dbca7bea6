import { Key, atBothWidths, test } from './support';

const COUNTER = '.vitrin-gallery__counter';
const LIGHTBOX = '.vitrin-overlay--lightbox[open]';

/** The picture that fills the gallery, once it has loaded. */
const shownPicture = () => {
	const viewport = document.querySelector( '.vitrin-gallery__viewport' );
	const { x } = viewport.getBoundingClientRect();
	const slide = [
		...viewport.querySelectorAll( '.vitrin-gallery__slide' ),
	].find( ( each ) => Math.abs( each.getBoundingClientRect().x - x ) < 2 );
	const image = slide?.querySelector( 'img' );
	return image?.naturalWidth ? image.currentSrc : '';
};

atBothWidths( () => {
	test( 'the gallery follows its arrows, a drag and a swatch, and the lightbox follows the keys', async ( {
		visitor,
	} ) => {
		await visitor.visit( '/product/hoodie/' );
		await visitor.point( '.vitrin-gallery__viewport' );
		await visitor.click( '.vitrin-gallery button', 'Next image' );
		await visitor.find( COUNTER, '2 / 4' );

		const { x, y } = await visitor.point(
			'.vitrin-gallery__slide:nth-child(2)'
		);
		const drag = visitor.driver
			.actions()
			.move( { x: x + 150, y, duration: 0 } )
			.press();
		for ( const offset of [ 120, 60, 0, -80, -140, -180 ] ) {
			drag.move( { x: x + offset, y, duration: 0 } );
		}
		await drag.release().perform();
		await visitor.find( COUNTER, '3 / 4' );
		await visitor.expectNo( LIGHTBOX );

		await visitor.click( '.vitrin-buy .vitrin-swatch', 'Red' );
		await visitor.expect( shownPicture ).toContain( 'red' );
		await visitor.click( '.vitrin-buy .vitrin-swatch', 'Green' );
		await visitor.expect( shownPicture ).toContain( 'green' );

		await visitor.click( '.vitrin-gallery__slide:has([src*=green]) a' );
		await visitor.find( `${ LIGHTBOX } img[src*=green]` );
		const number = await visitor.run(
			( counter ) =>
				parseInt( document.querySelector( counter ).innerText ),
			COUNTER
		);
		await visitor.find( LIGHTBOX, `${ number } of 4` );
		await visitor.press( Key.ARROW_LEFT );
		await visitor.find( LIGHTBOX, `${ number - 1 } of 4` );
		await visitor.back();
		await visitor.expectNoOverlay();
		await visitor.expectFocus( '.vitrin-gallery__slide a' );
	} );
} );
