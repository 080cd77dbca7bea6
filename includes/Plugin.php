<?php
declare(strict_types=1);

namespace Vitrin;

use LogicException;
use Vitrin\Wiring\Subject;

/**
 * The list of subjects, from the lowest floor up. Each is handed the subjects that it needs.
 *
 * @internal
 */
final class Plugin {
	private static ?self $instance = null;

	/** @var array<class-string<Subject>, Subject> */
	private array $subjects = [];

	/** @var array<class-string<Subject>, true> */
	private array $needs_woocommerce = [];

	private function __construct() {
		// The platform floor.
		$assets = $this->add( new Assets\AssetsSubject() );

		// The shop floor.
		$commerce = $this->add( new Commerce\CommerceSubject() );
		$settings = $this->add( new Settings\SettingsSubject() );
		$this->add_shop( new Context\ContextSubject() );
		$access     = $this->add_shop( new Access\AccessSubject() );
		$variations = $this->add_shop( new Variations\VariationsSubject() );
		$pricing    = $this->add_shop( new Pricing\PricingSubject( $settings ) );
		$feed       = new OpenSearch\ClusterFeed();
		$indexing   = $this->add_shop(
			new Indexing\IndexingSubject( new Search\SearchOutput(), new Packs\PackTable(), $feed, $pricing )
		);
		$search     = $this->add_shop( new Search\SearchSubject( $indexing, $settings ) );
		$catalog    = $this->add_shop( new Catalog\CatalogSubject( $indexing, $search ) );

		$cluster = $this->add_shop( new OpenSearch\OpenSearchSubject( $feed, $indexing, $search, $settings ) );

		// The storefront floor.
		$this->add( new Campaign\CampaignSubject( $assets, $settings ) );
		$this->add( new Menu\MenuSubject( $assets ) );
		$this->add( new Content\ContentSubject( $assets, $settings ) );
		$this->add( new Lists\ListsSubject() );
		$this->add( new Switcher\SwitcherSubject( $assets, $commerce ) );

		$swatches = $this->add_shop( new Swatches\SwatchesSubject( $variations, $settings ) );
		$archive  = $this->add_shop( new Archive\ArchiveSubject( $catalog, $assets ) );
		$cards    = $this->add_shop( new Cards\CardsSubject( $catalog, $swatches, $pricing, $settings ) );
		$cart     = $this->add_shop( new Cart\CartSubject( $cards, $catalog, $assets, $settings ) );
		$product  = $this->add_shop(
			new Product\ProductSubject( $swatches, $variations, $pricing, $access, $assets, $settings )
		);
		$designs  = $this->add_shop(
			new CardBlocks\CardBlocksSubject( $cards, $product, $swatches, $variations, $access, $assets )
		);

		$this->add_shop( new Tracking\TrackingSubject( $product, $assets, $settings ) );
		$this->add_shop( new Claims\ClaimsSubject( $pricing, $indexing, $cards ) );
		$this->add_shop( new Account\AccountSubject( $assets ) );
		$this->add_shop( new Checkout\CheckoutSubject( $assets, $settings ) );

		$search_box = $this->add_shop(
			new SearchBox\SearchBoxSubject( $archive, $catalog, $access, $assets, $settings, $pricing )
		);
		$this->add_shop( new EarlySearch\EarlySearchSubject( $search_box, $settings ) );
		$saved    = $this->add_shop( new SavedLists\SavedListsSubject( $catalog, $access ) );
		$wishlist = $this->add_shop(
			new Wishlist\WishlistSubject( $cards, $designs, $pricing, $assets, $settings, $saved )
		);
		$this->add_shop( new Grids\GridsSubject( $archive, $cards, $designs, $catalog, $assets, $settings, $saved ) );

		$this->add_shop( new Reviews\ReviewsSubject( $assets, $settings ) );
		$this->add_shop( new SharedContent\SharedContentSubject( $assets ) );
		$this->add_shop( new Delivery\DeliverySubject( $product, $access, $assets, $settings ) );
		$this->add_shop( new Compare\CompareSubject( $cards, $designs, $catalog, $assets, $saved ) );
		$together = $this->add_shop(
			new BoughtTogether\BoughtTogetherSubject(
				$catalog,
				$product,
				$swatches,
				$variations,
				$pricing,
				$access,
				$assets,
				$settings
			)
		);
		$alerts   = $this->add_shop(
			new StockAlerts\StockAlertsSubject( $product, $variations, $indexing, $access, $assets, $settings )
		);
		$this->add_shop( new UnitPrices\UnitPricesSubject( $designs, $product ) );
		$this->add_shop( new Safety\SafetySubject() );
		$this->add_shop( new StructuredData\StructuredDataSubject( $variations ) );
		$this->add_shop( new NextPage\NextPageSubject( $assets, $settings ) );

		// The site floor.
		$setup = $this->add( new Setup\SetupSubject( $catalog, $commerce ) );
		$this->add( new Install\InstallSubject( $setup, $indexing, $commerce ) );
		$this->add( new Patterns\PatternsSubject( $commerce ) );
		$this->add( new Admin\AdminSubject( $pricing, $commerce, $settings ) );
		$this->add(
			new Classic\ClassicSubject( $cards, $product, $wishlist, $pricing, $commerce, $assets, $settings )
		);
		$this->add(
			new Compat\CompatSubject( $cart, $product, $search_box, $wishlist, $indexing, $commerce, $pricing )
		);
		$this->add( new Multilingual\MultilingualSubject( $commerce ) );
		$this->add_shop(
			new Health\HealthSubject(
				$pricing,
				$wishlist,
				$search_box,
				$cluster,
				$indexing,
				$alerts,
				$together,
				$catalog,
				$settings,
				$setup
			)
		);
		$this->add_shop( new LeanPages\LeanPagesSubject( $settings ) );
		$this->add( new PageCaches\PageCachesSubject( $settings ) );
		$this->add( new Cli\CliSubject( $commerce, $settings, $pricing, $indexing, $setup ) );
	}

	public static function register(): void {
		$plugin  = self::$instance ??= new self();
		$running = self::subject( Commerce\CommerceSubject::class )->status->is_usable()
			? $plugin->subjects
			: array_diff_key( $plugin->subjects, $plugin->needs_woocommerce );

		foreach ( [ new Blocks\BlocksSubject( $running ), ...array_values( $running ) ] as $subject ) {
			$subject->register();
		}
	}

	/**
	 * For tests, tools and benchmarks: `Plugin::subject( PricingSubject::class )->prices`. The plugin's own classes
	 * are handed what they need.
	 *
	 * @template T of Subject
	 * @param class-string<T> $name
	 * @return T
	 */
	public static function subject( string $name ): Subject {
		$subject = ( self::$instance ??= new self() )->subjects[ $name ] ?? null;

		return $subject instanceof $name
			? $subject
			: throw new LogicException( esc_html( "$name is not listed in Plugin." ) );
	}

	/**
	 * @template T of Subject
	 * @param T $subject
	 * @return T
	 */
	private function add( Subject $subject ): Subject {
		$this->subjects[ $subject::class ] = $subject;
		return $subject;
	}

	/**
	 * For a subject that is registered only when WooCommerce is there.
	 *
	 * @template T of Subject
	 * @param T $subject
	 * @return T
	 */
	private function add_shop( Subject $subject ): Subject {
		$this->needs_woocommerce[ $subject::class ] = true;
		return $this->add( $subject );
	}
}
