<?php
declare(strict_types=1);

namespace Vitrin\Setup;

use Vitrin\Commerce\WooCommerceStatus;
use Vitrin\Patterns\PatternLibrary;
use Vitrin\Patterns\ShopTemplatePart;

/**
 * The parts that the welcome screen offers, given this site's theme and plugins.
 *
 * @internal
 */
final class OfferedParts {
	public const NAMES = [ 'header', 'footer', 'home', 'shop', 'product', 'checkout', 'wishlist' ];

	/** @return array<string, StorefrontPart> */
	public static function all(): array {
		$is_block = wp_is_block_theme();
		$no_parts = $is_block ? '' : __( 'Your theme is a classic one, and keeps its own. Vitrin’s blocks can go in its widget areas.', 'vitrin' );
		$no_shop  = ( new WooCommerceStatus() )->is_usable() ? '' : __( 'This needs WooCommerce.', 'vitrin' );
		$template = static fn( string $pattern, string ...$slugs ): array => $is_block
			? array_fill_keys( array_map( static fn( string $slug ): string => "wp_template:$slug", $slugs ), $pattern )
			: [];
		$classic  = static fn( string $pattern, string $slug ): array =>
			$is_block ? [] : [ ClassicTemplates::TYPE . ":$slug" => $pattern ];

		$parts = [
			new StorefrontPart(
				'header',
				__( 'Header', 'vitrin' ),
				$is_block
					? __( 'Your menu, with search, account, wishlist and the mini cart.', 'vitrin' )
					: __( 'Search, account, wishlist and the mini cart, at the end of your theme’s main menu.', 'vitrin' ),
				$is_block ? [ 'wp_template_part:' . self::slug_of( 'header' ) => 'header' ] : [],
				$is_block ? [] : [ 'classic_header' => true ],
				obstacle: $is_block ? '' : $no_shop
			),
			new StorefrontPart(
				'footer',
				__( 'Footer', 'vitrin' ),
				__( 'Links in columns that fold on a phone.', 'vitrin' ),
				[ 'wp_template_part:' . self::slug_of( 'footer' ) => 'footer' ],
				obstacle: $no_parts
			),
			new StorefrontPart(
				'home',
				__( 'Home page', 'vitrin' ),
				__( 'A new front page, made of your products and their pictures. The one you have is kept.', 'vitrin' ),
				$template( 'front-page', 'front-page' ),
				page: self::page( 'home', __( 'Home', 'vitrin' ), '<!-- wp:pattern {"slug":"vitrin/home"} /-->' ),
				obstacle: $no_shop
			),
			new StorefrontPart(
				'shop',
				_x( 'Shop', 'a part of the storefront', 'vitrin' ),
				__( 'Filters, sorting and product cards, for categories and search results too.', 'vitrin' ),
				( $is_block ? [ 'wp_template_part:' . ShopTemplatePart::SLUG => ShopTemplatePart::PATTERN ] : [] )
					+ $template( 'product-archive', ...PatternLibrary::ARCHIVES )
					+ $template( 'product-search-results', 'product-search-results' )
					+ $classic( 'product-archive', ClassicTemplates::SHOP ),
				obstacle: $no_shop
			),
			new StorefrontPart(
				'product',
				__( 'Product page', 'vitrin' ),
				__( 'Gallery, swatches, a sticky bar and related products.', 'vitrin' ),
				$template( 'single-product', 'single-product' )
					+ $classic( 'single-product', ClassicTemplates::PRODUCT ),
				obstacle: $no_shop
			),
			new StorefrontPart(
				'checkout',
				_x( 'Checkout', 'a part of the storefront', 'vitrin' ),
				$is_block
					? __( 'WooCommerce’s checkout with nothing to lead the shopper away, and a free shipping bar in the cart.', 'vitrin' )
					: __( 'A free shipping bar in the cart, floating labels, and the terms in a popup.', 'vitrin' ),
				$template( 'checkout', 'page-checkout' ),
				array_fill_keys( [ 'dress_checkout', 'checkoutTermsPopup' ], true ),
				obstacle: $no_shop
			),
			new StorefrontPart(
				'wishlist',
				__( 'Wishlist page', 'vitrin' ),
				__( 'Where shoppers find and share what they have saved, with or without an account.', 'vitrin' ),
				page: self::page(
					'wishlist',
					__( 'Wishlist', 'vitrin' ),
					'<!-- wp:vitrin/wishlist {"align":"wide"} /-->'
				),
				obstacle: $no_shop
			),
		];
		return array_column( $parts, null, 'name' );
	}

	/**
	 * @return array{slug: string, title: string, content: string} For the posts, when the home page takes their place.
	 */
	public static function blog(): array {
		return self::page( 'blog', __( 'Blog', 'vitrin' ), '' );
	}

	/** Expands the patterns in block markup, and gives the header and footer the slugs that this theme uses. */
	public static function resolve( string $blocks ): string {
		return (string) preg_replace_callback(
			'#<!-- wp:pattern \{"slug":"vitrin/([\w-]+)"\} /-->|(?<=<!-- wp:template-part \{"slug":")(?:header|footer)(?=")#',
			static fn( array $found ): string => isset( $found[1] )
				? self::resolve( PatternLibrary::content( $found[1] ) )
				: self::slug_of( $found[0] ),
			$blocks
		);
	}

	/**
	 * The slug of the theme's header or footer. It is usually the area's name, and otherwise the part that the index
	 * template uses.
	 */
	public static function slug_of( string $area ): string {
		$theme = get_stylesheet();
		if ( ! wp_is_block_theme() || get_block_file_template( "$theme//$area", 'wp_template_part' ) ) {
			return $area;
		}
		preg_match_all(
			'#<!-- wp:template-part [^>]*"slug":"([\w-]+)"#',
			get_block_file_template( "$theme//index" )->content ?? '',
			$used
		);
		$slugs = array_filter(
			$used[1],
			static fn( string $slug ): bool => get_block_file_template( "$theme//$slug", 'wp_template_part' )?->area
				=== $area
		);

		return array_values( $slugs )[0] ?? $area;
	}

	/** @return array{slug: string, title: string, content: string} */
	private static function page( string $slug, string $title, string $content ): array {
		return compact( 'slug', 'title', 'content' );
	}
}
