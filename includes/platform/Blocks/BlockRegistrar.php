<?php
declare(strict_types=1);

namespace Vitrin\Blocks;

use Vitrin\Commerce\WooCommerceStatus;
use const Vitrin\DIR;

final class BlockRegistrar {
	/** The folders of `blocks/` that need WooCommerce. */
	private const SHOP = [ 'product-grid', 'mini-cart', 'free-shipping-bar', 'add-to-cart', 'product-gallery', 'product-tabs', 'sticky-product-bar', 'quick-view', 'lowest-price', 'shop-toolbar', 'product-filters', 'category-tiles', 'product-search', 'wishlist', 'wishlist-button', 'wishlist-link', 'account-button' ];

	private const CONTENT = [ 'campaign-bar', 'popup', 'countdown', 'counter', 'typing-text', 'scroll-to-top', 'header', 'menu', 'mega-panel', 'collapsible', 'post-list' ];

	/** They render their inner blocks themselves, one by one or not before their time. */
	private const OWN_INNER = [ 'campaign-bar', 'popup', 'countdown', 'menu' ];

	public function __construct( private readonly WooCommerceStatus $woocommerce ) {}

	public function register(): void {
		add_action( 'init', [ $this, 'register_blocks' ] );
		add_filter( 'block_categories_all', [ $this, 'add_category' ] );
	}

	/** @return list<string> */
	public static function names(): array {
		return [ ...self::SHOP, ...self::CONTENT ];
	}

	public function register_blocks(): void {
		foreach ( [ ...$this->woocommerce->is_usable() ? self::SHOP : [], ...self::CONTENT ] as $name ) {
			register_block_type( DIR . "/blocks/$name", [ 'skip_inner_blocks' => in_array( $name, self::OWN_INNER, true ) ] );
		}
	}

	/**
	 * @param array<array<string, mixed>> $categories
	 * @return array<array<string, mixed>>
	 */
	public function add_category( array $categories ): array {
		$categories[] = [
			'slug'  => 'vitrin',
			'title' => __( 'Vitrin', 'vitrin' ),
		];
		return $categories;
	}
}
