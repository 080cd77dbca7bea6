<?php
declare(strict_types=1);

namespace Vitrin\PageCaches;

use Vitrin\BoughtTogether\CompanionLists;
use Vitrin\CardBlocks\CardDesigns;
use Vitrin\Cards\BadgeEdits;
use Vitrin\Cards\OwnBadges;
use Vitrin\Compare\CompareButtons;
use Vitrin\Compare\ComparePage;
use Vitrin\Delivery\DeliveryChanges;
use Vitrin\Grids\RecentlyViewed;
use Vitrin\Indexing\DocumentWriter;
use Vitrin\NextPage\NextPageSubject;
use Vitrin\Pricing\PriceHistory;
use Vitrin\Settings\Settings;
use Vitrin\SharedContent\ContentIndex;

/**
 * Notices what makes cached pages wrong: a product's looks, as the indexer reports them, and the shop's settings.
 *
 * @internal
 */
final class PageChanges {
	/** WooCommerce's settings that Vitrin's pages show the effect of, less their prefix. */
	private const SHOP_OPTIONS = '/^woocommerce_(
		currency|currency_pos|price_(thousand_sep|decimal_sep|num_decimals|display_suffix)
		|calc_taxes|prices_include_tax|tax_(display_shop|based_on|round_at_subtotal)|default_(country|customer_address)
		|hide_out_of_stock_items|stock_format|manage_stock|notify_low_stock_amount
		|enable_(reviews|review_rating|ajax_add_to_cart)|(weight|dimension)_unit|placeholder_image
		|default_catalog_orderby|catalog_(rows|columns)|(shop_page|category_archive)_display
		|coming_soon|store_pages_only|free_shipping_\d+_settings|customer_stock_notifications_allow_signups
	)$/x';

	private const OWN_OPTIONS = [
		Settings::OPTION,
		CardDesigns::OPTION,
		OwnBadges::OPTION,
		ContentIndex::OPTION,
		CompareButtons::IN_USE,
		ComparePage::OPTION,
		NextPageSubject::IN_USE,
		RecentlyViewed::IN_USE,
	];

	private const HOOKS = [
		BadgeEdits::TURNED,
		PriceHistory::CHANGED,
		'vitrin_fields_changed',
		'vitrin_reviews_changed',
		'woocommerce_tax_rate_added',
		'woocommerce_tax_rate_updated',
		'woocommerce_tax_rate_deleted',
		'woocommerce_attribute_updated',
		'woocommerce_attribute_deleted',
		'woocommerce_after_set_term_order',
		'save_post_wp_template',
		'save_post_wp_template_part',
		'save_post_vitrin_template',
		'delete_post_vitrin_template',
		'delete_post_wp_template',
		'delete_post_wp_template_part',
	];

	public function __construct( private readonly PageCachePurge $purge, private readonly StockInLists $stock ) {}

	public function register(): void {
		add_action( DocumentWriter::SHOWN_CHANGED, [ $this, 'notice_products' ], 10, 2 );
		add_action( CompanionLists::CHANGED, [ $this, 'notice_companions' ] );
		add_action( DeliveryChanges::CHANGED, [ $this->purge, 'pages_of' ] );
		foreach ( [ 'added_option', 'updated_option', 'deleted_option' ] as $hook ) {
			add_action( $hook, [ $this, 'notice_option' ] );
		}
		foreach ( [ 'edited_term', 'delete_term' ] as $hook ) {
			add_action( $hook, [ $this, 'notice_term' ], 10, 3 );
		}
		foreach ( self::HOOKS as $hook ) {
			add_action( $hook, [ $this->purge, 'everything' ], 10, 0 );
		}
	}

	/**
	 * @param list<int> $in_lists
	 * @param list<int> $on_own_page
	 */
	public function notice_products( array $in_lists, array $on_own_page ): void {
		if ( $in_lists || $this->stock->may_have_changed( $on_own_page ) ) {
			$this->purge->everything();
		}
		$this->purge->pages_of( $on_own_page );
	}

	/** @param list<int>|null $ids The products whose bought-together lists have changed. Null means all. */
	public function notice_companions( ?array $ids ): void {
		if ( null === $ids ) {
			$this->purge->everything();
		} else {
			$this->purge->pages_of( $ids );
		}
	}

	public function notice_option( mixed $name ): void {
		if ( in_array( $name, self::OWN_OPTIONS, true ) || preg_match( self::SHOP_OPTIONS, (string) $name ) ) {
			$this->purge->everything();
		}
	}

	/** Its name, picture or colour is in filters, tiles and swatches. */
	public function notice_term( mixed $id, mixed $taxonomy_id, mixed $taxonomy ): void {
		if ( is_object_in_taxonomy( 'product', (string) $taxonomy ) ) {
			$this->purge->everything();
		}
	}
}
