/** Where Safari differs from every browser that runs here, these tests make the page behave as it does there. */
import { block, expect, test } from './support';
import { CART, reachFilters } from './support/places';

/** Safari focuses no link or button that is clicked, but the nearest ancestor that can have focus. */
function focusAsSafari() {
	document.addEventListener( 'mousedown', ( event ) => {
		const control = event.target.closest( 'a, button' );
		if ( control && ! event.defaultPrevented ) {
			event.preventDefault();
			document.activeElement.blur();
			control.parentElement
				.closest( '[tabindex], dialog' )
				?.focus( { preventScroll: true } );
		}
	} );
	// As many themes have on their content, for the link that skips to it.
	document.querySelector( '.wp-site-blocks' ).tabIndex = -1;
}

/** Vitrin's styles are printed in the page, so this changes them too. */
const rewritePages = ( shop, changes ) =>
	shop.plugin(
		`ob_start( fn( $page ) => strtr( $page, json_decode( '${ JSON.stringify( changes ) }', true ) ) );`
	);

test( 'a link in a drop-down can be clicked although the click does not focus it', async ( {
	visitor,
	shop,
} ) => {
	shop.plugin( `add_filter( 'determine_current_user', fn() => 1 );` );
	for ( const [ opener, words, path ] of [
		[
			'.vitrin-menu__toggle',
			'Clothing',
			'/product-category/clothing/hoodies/',
		],
		[ '.vitrin-account summary', '', '/my-account/orders/' ],
	] ) {
		await visitor.visit( await shop.page( 'Text' ) );
		await visitor.run( focusAsSafari );
		await visitor.click( opener, words );
		await visitor.run( () =>
			window.vitrin.load( 'account' ).then( Boolean )
		);

		await visitor.click( `header a[href$="${ path }"]` );

		await visitor.expectAddress( path );
	}
} );

test.describe( 'on an iPhone', () => {
	test.use( { device: 'phone' } );

	test( 'no field has text under 16 px, on which it would zoom in', async ( {
		visitor,
		shop,
	} ) => {
		rewritePages( shop, { '(pointer:coarse)': '(min-width:0)' } );
		const small = () =>
			[
				...document.querySelectorAll(
					'[class*=vitrin] :is(select, textarea, input:not([type=checkbox], [type=radio], [type=range], [type=hidden], [type=submit], [type=file]))'
				),
			]
				.filter(
					( field ) =>
						! field.hidden &&
						parseFloat( getComputedStyle( field ).fontSize ) < 16
				)
				.map( ( field ) => field.cloneNode().outerHTML );
		const found = [];

		await visitor.visit( '/shop/' );
		await reachFilters( visitor, true );
		found.push( ...( await visitor.run( small ) ) );
		await visitor.visit( '/product/ribbed-vase/' );
		await visitor.click( '.vitrin-buy button', 'Add to cart' );
		await visitor.find( `${ CART } .vitrin-line` );
		await visitor.escape();
		await visitor.click( '.vitrin-account__button' );
		await visitor.find( 'dialog [type=password]' );
		found.push( ...( await visitor.run( small ) ) );

		expect( found ).toEqual( [] );
	} );

	test( 'iOS 16, which knows neither `scripting` nor `popover`, shows nothing twice and no failure', async ( {
		visitor,
		shop,
	} ) => {
		rewritePages( shop, { '(scripting:': '(unknown:', ' popover ': ' ' } );
		await visitor.visit( '/shop/' );
		await visitor.find( '.vitrin-pager__more' );
		for ( const spare of [
			'#vitrin-failed',
			'header .vitrin-search__form',
			'.vitrin-toolbar__sorting button',
			'.vitrin-pager__links',
		] ) {
			await visitor.expectNo( spare );
		}

		await shop.productTemplate(
			block( 'product-tabs', { layout: 'tabs' } )
		);
		await visitor.visit( '/product/hoodie/' );
		await visitor.find( '.vitrin-tabs__panel.is-open' );
		await visitor.expectNo( '.vitrin-tabs__panel:not(.is-open)' );
	} );
} );
