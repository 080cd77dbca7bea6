<?php
declare(strict_types=1);

namespace Vitrin\Classic;

use Vitrin\Assets\InlineScript;
use Vitrin\Settings\Settings;
use WP_Post;

/**
 * Search, account, wishlist and the mini cart in a classic theme's header: as items of any menu, or all four at the end
 * of the main one.
 *
 * @internal
 */
final class HeaderItems {
	/** A menu item is a custom link to one of these, so that it does no harm without Vitrin. */
	private const BLOCKS = [
		'#vitrin-search'   => '<!-- wp:vitrin/product-search {"layout":"icon"} /-->',
		'#vitrin-account'  => '<!-- wp:vitrin/account-button /-->',
		'#vitrin-wishlist' => '<!-- wp:vitrin/wishlist-link /-->',
		'#vitrin-cart'     => '<!-- wp:vitrin/mini-cart {"showTotal":false} /-->',
	];

	public function __construct( private readonly Settings $settings ) {}

	public function register(): void {
		add_action( 'admin_head-nav-menus.php', [ $this, 'add_box' ] );
		add_filter( 'walker_nav_menu_start_el', [ $this, 'replace_item' ], PHP_INT_MAX, 2 );
		add_filter( 'wp_nav_menu_items', [ $this, 'add_to_main_menu' ], 10, 2 );
		add_action( 'wp_body_open', [ $this, 'print_bar' ] );
		add_filter( 'render_block_vitrin/mini-cart', [ $this, 'take_over_cart' ] );
	}

	public function add_box(): void {
		add_meta_box( 'vitrin-items', __( 'Vitrin', 'vitrin' ), [ $this, 'print_box' ], 'nav-menus', 'side' );
		// On a user's first visit WordPress would hide it, with every box that it does not know.
		add_filter(
			'hidden_meta_boxes',
			static fn( array $hidden ): array => array_values( array_diff( $hidden, [ 'vitrin-items' ] ) )
		);
	}

	/** WordPress's script adds the ticked items, and finds them by these names and classes. */
	public function print_box(): void {
		$titles = [
			__( 'Search', 'vitrin' ),
			__( 'Your account', 'vitrin' ),
			__( 'Wishlist', 'vitrin' ),
			__( 'Cart', 'vitrin' ),
		];
		echo '<div id="vitrin-menu-items" class="posttypediv"><div class="tabs-panel tabs-panel-active">',
			'<ul class="categorychecklist">';
		foreach ( array_keys( self::BLOCKS ) as $at => $url ) {
			printf(
				'<li><label class="menu-item-title"><input type="checkbox" class="menu-item-checkbox" name="menu-item[%1$d][menu-item-object-id]" value="%1$d"> %2$s</label>'
				. '<input type="hidden" name="menu-item[%1$d][menu-item-type]" value="custom"><input type="hidden" name="menu-item[%1$d][menu-item-title]" value="%2$s"><input type="hidden" name="menu-item[%1$d][menu-item-url]" value="%3$s"></li>',
				(int) ( -900 - $at ),
				esc_attr( $titles[ $at ] ),
				esc_attr( $url )
			);
		}
		printf(
			'</ul></div><p class="button-controls"><span class="add-to-menu"><input type="submit" class="button submit-add-to-menu right" value="%s" id="submit-vitrin-menu-items"><span class="spinner"></span></span></p></div>',
			esc_attr__( 'Add to the menu', 'vitrin' )
		);
	}

	public function replace_item( mixed $html, mixed $item ): mixed {
		$url = $item instanceof WP_Post ? (string) ( $item->url ?? '' ) : '';

		return isset( self::BLOCKS[ $url ] ) ? self::tools( self::BLOCKS[ $url ] ) : $html;
	}

	/** Themes register their main menu first, and often have a second for phones. */
	public function add_to_main_menu( mixed $items, mixed $args ): mixed {
		$location = (string) ( $args->theme_location ?? '' );
		$is_main  = self::main_location() === $location || preg_match( '/mobile|handheld/', $location );

		return $is_main && is_string( $items ) && $this->is_wanted() && ! str_contains( $items, 'vitrin-tools' )
			&& has_nav_menu( self::main_location() )
			? $items . '<li class="menu-item">' . self::tools( implode( '', self::BLOCKS ) ) . '</li>'
			: $items;
	}

	/** Without a menu in that place, they get a row of their own above the header. */
	public function print_bar(): void {
		if ( $this->is_wanted() && ! has_nav_menu( self::main_location() ) ) {
			printf(
				'<nav class="vitrin-tools-bar" aria-label="%s">%s</nav>',
				esc_attr_x( 'Shop', 'a part of the storefront', 'vitrin' ),
				self::tools( implode( '', self::BLOCKS ) ) // phpcs:ignore WordPress.Security.EscapeOutput -- Blocks.
			);
		}
	}

	/** Has the theme's own cart button open our panel, so that the page has one drawer. */
	public function take_over_cart( mixed $html ): mixed {
		if ( ! wp_is_block_theme() && is_string( $html ) && str_contains( $html, 'cart:open' ) ) {
			InlineScript::enqueue( 'theme-cart' );
		}
		return $html;
	}

	private function is_wanted(): bool {
		return ! wp_is_block_theme() && $this->settings->is_on( 'classic_header' );
	}

	private static function main_location(): string {
		return (string) array_key_first( get_registered_nav_menus() );
	}

	private static function tools( string $blocks ): string {
		wp_enqueue_style( 'vitrin-classic-tools' );

		return '<div class="vitrin-tools">' . do_blocks( $blocks ) . '</div>';
	}
}
