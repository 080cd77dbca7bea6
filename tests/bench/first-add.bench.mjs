import { verdict } from './measure.mjs';
import { browser, inRounds, middle, tap, visit } from './phone.mjs';

// Each side's button, and what it shows once the server has said yes.
const CASES = {
	'/shop/': {
		Vitrin: [
			'[data-vitrin-action="cart:add"]',
			'.vitrin-mini-cart__count:not(:empty)',
		],
		WooCommerce: [
			'button.product_type_simple',
			'.wp-block-woocommerce-product-button span:not([hidden]) > .added_to_cart',
		],
	},
	'/product/ribbed-vase/': {
		Vitrin: [ '.vitrin-form__add', '.vitrin-mini-cart__count:not(:empty)' ],
		WooCommerce: [
			'.single_add_to_cart_button',
			'.wc-block-components-notice-banner.is-success',
		],
	},
};

/** Notes when each selector first matches a frame, counted from the last click. That may have been on the page before. */
function watch( selectors ) {
	const now = () => performance.timeOrigin + performance.now();
	window.addEventListener(
		'click',
		( { timeStamp } ) =>
			window.sessionStorage.setItem(
				'clicked',
				performance.timeOrigin + timeStamp
			),
		true
	);
	window.shown = {};
	( function look() {
		for ( const [ name, selector ] of Object.entries( selectors ) ) {
			if ( document.querySelector( selector ) ) {
				window.shown[ name ] ??=
					now() - window.sessionStorage.getItem( 'clicked' );
			}
		}
		window.requestAnimationFrame( look );
	} )();
}

const rows = {};
for ( const [ path, sides ] of Object.entries( CASES ) ) {
	// The scroll to the button is the first sign of life, so the pause is all the start that React gets.
	for ( const pause of [ 0, 2000 ] ) {
		const { Vitrin, WooCommerce } = await inRounds(
			Object.keys( sides ),
			async ( side ) => {
				const [ button, confirmed ] = sides[ side ];
				const selectors = {
					confirmed,
					...( side === 'Vitrin' && { panel: 'dialog[open]' } ),
				};
				const { page } = await visit( path, side );
				await page.addInitScript( watch, selectors );
				await page.evaluate( watch, selectors );
				await tap( page, button, pause );
				const shown = await page.waitForFunction(
					( names ) =>
						names.every( ( name ) => window.shown?.[ name ] ) &&
						window.shown,
					Object.keys( selectors ),
					{ polling: 500 }
				);
				return shown.jsonValue().finally( () => page.close() );
			}
		);
		const ratio =
			middle( Vitrin, 'confirmed' ) / middle( WooCommerce, 'confirmed' );
		rows[ `${ path } ${ pause } ms after scrolling` ] = {
			'Vitrin ms': middle( Vitrin, 'confirmed' ),
			'WooCommerce ms': middle( WooCommerce, 'confirmed' ),
			ratio: Number( ratio.toFixed( 2 ) ),
			'panel open ms': middle( Vitrin, 'panel' ),
			target: verdict( ratio <= 1 ),
		};
	}
}
await browser.close();

console.log(
	'\nThe first add to cart on a fresh page, from the tap to the confirmation (target: no later than WooCommerce’s)'
);
console.table( rows );
