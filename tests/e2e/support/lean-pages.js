/** For `shop.plugin()`. A filter holds whatever the test goes on to store in the settings. */
export const LEAN_PAGES = `add_filter( 'option_vitrin_settings', fn( $settings ) => [ 'lean_pages' => true ] + (array) $settings );`;

/** Whether the page has jQuery, and which of WooCommerce's classic stylesheets. */
export const classicAssets = ( page ) =>
	page.evaluate( () => [
		...( window.jQuery ? [ 'jQuery' ] : [] ),
		...[ ...document.styleSheets ].flatMap(
			( { href } ) =>
				/woocommerce\/assets\/css\/([\w-]+)\.css/.exec( href )?.[ 1 ] ??
				[]
		),
	] );

/** How the page's looks differ from those that it has with WooCommerce's whole stylesheets, which it then gets. */
export const changedLooks = ( page ) =>
	page.evaluate( async () => {
		const elements = [
			...document.querySelectorAll( 'body, body *' ),
		].filter( ( element ) => ! element.closest( 'svg' ) );
		const rules = ( list ) =>
			[ ...list ].flatMap( ( rule ) => [
				rule,
				...rules( rule.cssRules ?? [] ),
			] );
		const links = await Promise.all(
			[ ...document.querySelectorAll( '[data-vitrin-style]' ) ].map(
				( place ) =>
					new Promise( ( resolve ) => {
						const link = Object.assign(
							document.createElement( 'link' ),
							{
								rel: 'stylesheet',
								href: place.dataset.vitrinStyle,
								media: 'not all',
								onload: () => resolve( [ link, place ] ),
							}
						);
						place.after( link );
					} )
			)
		);
		const properties = [
			...new Set(
				links
					.flatMap( ( [ link ] ) => rules( link.sheet.cssRules ) )
					.flatMap( ( rule ) => [ ...( rule.style ?? [] ) ] )
			),
		];
		const looks = () =>
			elements.map( ( element ) => {
				// Not `getComputedStyle()`, whose answer for an `auto` margin depends on when layout last ran.
				const style = element.computedStyleMap();
				return properties.map( ( name ) => `${ style.get( name ) }` );
			} );

		const lean = looks();
		for ( const [ link, place ] of links ) {
			link.media = place.dataset.media;
			place.previousElementSibling.remove();
		}
		return looks().flatMap( ( values, at ) =>
			values.flatMap( ( value, index ) =>
				value === lean[ at ][ index ]
					? []
					: `${ elements[ at ].className }: ${ properties[ index ] } is ${ lean[ at ][ index ] }, not ${ value }`
			)
		);
	} );
