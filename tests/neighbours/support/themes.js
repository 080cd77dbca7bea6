import { expect } from '../../e2e/support';

/** Switches to a theme, gives it a menu in its first place, and applies these parts of the welcome screen. */
export async function useTheme( shop, slug, parts ) {
	await shop.php(
		`switch_theme( $input ); delete_option( 'theme_switched' );`,
		slug
	);
	await shop.php(
		`wp_set_current_user( 1 );
		$menu = wp_create_nav_menu( 'Main' );
		foreach ( [ 'Shop' => '/shop/', 'Journal' => '/journal/' ] as $title => $url ) {
			wp_update_nav_menu_item( $menu, 0, [ 'menu-item-title' => $title, 'menu-item-url' => $url, 'menu-item-status' => 'publish' ] );
		}
		set_theme_mod( 'nav_menu_locations', array_fill_keys( [ array_key_first( get_registered_nav_menus() ), ...preg_grep( '/mobile|handheld/', array_keys( get_registered_nav_menus() ) ) ], $menu ) );
		foreach ( $input as $name ) {
			( new Vitrin\\Setup\\StorefrontSetup() )->apply( Vitrin\\Setup\\OfferedParts::all()[ $name ] );
		}`,
		parts
	);
}

/** No two of these may cover each other, each must have a size, and the page must not scroll sideways. */
export async function expectApart( page, selector ) {
	const faults = await page.evaluate( ( wanted ) => {
		const boxes = [ ...document.querySelectorAll( wanted ) ].map(
			( element ) => [
				element.className,
				element.getBoundingClientRect(),
			]
		);
		const overlap = ( a, b ) =>
			Math.min( a.right, b.right ) - Math.max( a.left, b.left ) > 1 &&
			Math.min( a.bottom, b.bottom ) - Math.max( a.top, b.top ) > 1;
		const { scrollWidth, clientWidth } = document.documentElement;

		return [
			...( boxes.length ? [] : [ `There is no ${ wanted }` ] ),
			...( scrollWidth > clientWidth
				? [ `The page is ${ scrollWidth } px wide` ]
				: [] ),
			...boxes.flatMap( ( [ name, box ], at ) => [
				...( box.width && box.height ? [] : [ `${ name } is hidden` ] ),
				...( box.left < -1 || box.right > window.innerWidth + 1
					? [ `${ name } is off the screen` ]
					: [] ),
				...boxes
					.slice( at + 1 )
					.filter( ( [ , other ] ) => overlap( box, other ) )
					.map( ( [ other ] ) => `${ name } covers ${ other }` ),
			] ),
		];
	}, selector );
	expect( faults ).toEqual( [] );
}
