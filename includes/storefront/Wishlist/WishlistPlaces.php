<?php
declare(strict_types=1);

namespace Vitrin\Wishlist;

use Vitrin\SavedLists\BlockPage;

/**
 * Where the wishlist is shown: on the page that has its block, and under My Account.
 *
 * @internal
 */
final class WishlistPlaces {
	public const PAGE     = 'vitrin_wishlist_page';
	public const ENDPOINT = 'vitrin-wishlist';

	private const SLUG = 'saved-products';

	public function __construct( private readonly Wishlists $wishlists ) {}

	public function register(): void {
		self::page()->register();
		add_filter(
			'woocommerce_get_query_vars',
			static fn( array $vars ): array => $vars + [ self::ENDPOINT => self::SLUG ]
		);
		add_action( 'wp_loaded', [ $this, 'restore_address' ] );
		add_filter( 'woocommerce_account_menu_items', [ $this, 'add_menu_item' ] );
		add_filter(
			'woocommerce_endpoint_' . self::ENDPOINT . '_title',
			static fn(): string => __( 'Wishlist', 'vitrin' )
		);
		add_action(
			'woocommerce_account_' . self::ENDPOINT . '_endpoint',
			// phpcs:ignore WordPress.Security.EscapeOutput -- A rendered block.
			static fn() => print do_blocks( '<!-- wp:vitrin/wishlist {"columns":3} /-->' )
		);
	}

	/**
	 * The public wishlist page's address, or '' if no published page has the block. Guests cannot use the one under My
	 * Account.
	 */
	public static function page_url(): string {
		return self::page()->url();
	}

	public static function url(): string {
		return '' !== self::page_url() ? self::page_url() : wc_get_account_endpoint_url( self::ENDPOINT );
	}

	/** Brings the My Account endpoint back if WordPress rebuilt its rewrite rules while Vitrin was deactivated. */
	public function restore_address(): void {
		$slug = (string) ( WC()->query->get_query_vars()[ self::ENDPOINT ] ?? self::SLUG );
		// phpcs:ignore WordPress.Security.ValidatedSanitizedInput -- Only compared.
		$is_asked = str_contains( (string) ( $_SERVER['REQUEST_URI'] ?? '' ), "/$slug" );
		$rules    = $is_asked ? get_option( 'rewrite_rules' ) : null;

		if ( is_array( $rules ) && ! str_contains( implode( ' ', array_keys( $rules ) ), "/$slug(" ) ) {
			flush_rewrite_rules( false );
		}
	}

	/**
	 * @param array<string, string> $items
	 * @return array<string, string>
	 */
	public function add_menu_item( array $items ): array {
		$is_used = '' !== self::page_url() || [] !== $this->wishlists->of( get_current_user_id() );

		return $is_used
			? array_slice( $items, 0, 2 ) + [ self::ENDPOINT => __( 'Wishlist', 'vitrin' ) ] + $items
			: $items;
	}

	private static function page(): BlockPage {
		return new BlockPage( self::PAGE, 'wishlist' );
	}
}
