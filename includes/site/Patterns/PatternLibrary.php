<?php
declare(strict_types=1);

namespace Vitrin\Patterns;

use Vitrin\CardBlocks\ShopCardRoutes;
use Vitrin\Commerce\WooCommerceStatus;
use WP_Block_Patterns_Registry;

use const Vitrin\DIR;

/**
 * Registers the files of `templates/patterns`. WordPress runs one only when it is asked for, and nothing changes until
 * the owner picks it.
 *
 * @internal
 */
final class PatternLibrary {
	public const ARCHIVES = [
		'archive-product',
		'taxonomy-product_cat',
		'taxonomy-product_tag',
		'taxonomy-product_brand',
		'taxonomy-product_attribute',
	];

	public function __construct( private readonly WooCommerceStatus $woocommerce ) {}

	public function register(): void {
		add_action( 'init', [ $this, 'register_patterns' ] );
	}

	public static function content( string $name ): string {
		return WP_Block_Patterns_Registry::get_instance()->get_registered( "vitrin/$name" )['content'] ?? '';
	}

	public function register_patterns(): void {
		register_block_pattern_category( 'vitrin', [ 'label' => __( 'Vitrin', 'vitrin' ) ] );
		foreach ( self::for_any_site() + (
			$this->woocommerce->is_usable() ? self::for_shops() : []
		) as $name => $pattern ) {
			register_block_pattern(
				"vitrin/$name",
				$pattern + [
					'filePath'      => DIR . "/templates/patterns/$name.php",
					'viewportWidth' => 1400,
				]
			);
		}
	}

	/** @return array<string, array<string, mixed>> */
	private static function for_any_site(): array {
		return [
			'header'             => self::part( __( 'Vitrin header', 'vitrin' ), 'header' ),
			'header-centred'     => self::part( __( 'Centred header', 'vitrin' ), 'header' ),
			'header-transparent' => self::part( __( 'Transparent header with a fullscreen menu', 'vitrin' ), 'header' ),
			'footer'             => self::part( __( 'Vitrin footer', 'vitrin' ), 'footer' ),
			'hero-split'         => self::section( __( 'Hero beside a picture', 'vitrin' ), 'banner' ),
			'hero-cover'         => self::section( __( 'Hero over a picture', 'vitrin' ), 'banner' ),
			'hero-typing'        => self::section( __( 'Hero with typing text', 'vitrin' ), 'banner' ),
			'campaign-bar'       => self::section( __( 'Announcement with a countdown', 'vitrin' ), 'call-to-action' ),
			'campaign-countdown' => self::section( __( 'Sale with a countdown', 'vitrin' ), 'call-to-action' ),
			'story'              => self::section( __( 'Story with two pictures', 'vitrin' ), 'about' ),
			'numbers'            => self::section( __( 'Three figures that count up', 'vitrin' ), 'about' ),
			'popup-offer'        => self::section( __( 'Popup with an offer', 'vitrin' ), 'call-to-action' ),
			'popup-size-guide'   => self::section( __( 'Size guide in a popup', 'vitrin' ), 'text' ),
			'front-page'         => self::template( __( 'Vitrin page without a title', 'vitrin' ), [ 'front-page' ] ),
			'page'               => self::template( __( 'Vitrin page', 'vitrin' ), [ 'page' ] ),
		];
	}

	/** @return array<string, array<string, mixed>> */
	private static function for_shops(): array {
		return [
			'row-new'                => self::section( __( 'Row of new products', 'vitrin' ), 'featured' ),
			'row-best-sellers'       => self::section( __( 'Slider of best sellers', 'vitrin' ), 'featured' ),
			'row-sale'               => self::section( __( 'Row of products on sale', 'vitrin' ), 'featured' ),
			'row-categories'         => self::section( __( 'Row of categories', 'vitrin' ), 'featured' ),
			'row-spotlight'          => self::section( __( 'Picture beside four products', 'vitrin' ), 'featured' ),
			'home'                   => self::section( __( 'Vitrin home page', 'vitrin' ), 'featured' ),
			'card-gallery'           => self::card( _x( 'Gallery', 'a card design', 'vitrin' ) ),
			'card-editorial'         => self::card( _x( 'Editorial', 'a card design', 'vitrin' ) ),
			'card-framed'            => self::card( _x( 'Framed', 'a card design', 'vitrin' ) ),
			'card-detailed'          => self::card( _x( 'Detailed', 'a card design', 'vitrin' ) ),
			'shop-list'              => self::template( __( 'Shop filters and products', 'vitrin' ), [] ),
			'product-archive'        => self::template( __( 'Vitrin shop', 'vitrin' ), self::ARCHIVES ),
			'product-search-results' => self::template(
				__( 'Vitrin search results', 'vitrin' ),
				[ 'product-search-results' ]
			),
			'single-product'         => self::template( __( 'Vitrin product page', 'vitrin' ), [ 'single-product' ] ),
			'checkout'               => self::template( __( 'Vitrin checkout', 'vitrin' ), [ 'page-checkout' ] ),
		];
	}

	/** @return array<string, mixed> */
	private static function section( string $title, string $category ): array {
		return [
			'title'      => $title,
			'categories' => [ 'vitrin', $category ],
		];
	}

	/** @return array<string, mixed> */
	private static function part( string $title, string $area ): array {
		return self::section( $title, $area ) + [ 'blockTypes' => [ "core/template-part/$area" ] ];
	}

	/** @return array<string, mixed> */
	private static function card( string $title ): array {
		return self::template( $title, [] ) + [ 'blockTypes' => [ ShopCardRoutes::STARTERS ] ];
	}

	/**
	 * @param list<string> $types
	 * @return array<string, mixed>
	 */
	private static function template( string $title, array $types ): array {
		return [
			'title'         => $title,
			'templateTypes' => $types,
			'inserter'      => false,
		];
	}
}
