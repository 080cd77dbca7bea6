<?php
declare(strict_types=1);

namespace Vitrin;

/** Wires every feature by hand. A block's render.php reaches what it needs through `instance()`. */
final class Plugin {
	private static ?self $instance = null;

	public readonly Settings\Settings $settings;
	public readonly Assets\FeatureLoader $loader;
	public readonly Content\PostListRenderer $post_lists;
	public readonly Pricing\PriceHistory $price_history;
	public readonly Pricing\Prices $prices;
	public readonly Catalog\Changes $changes;
	public readonly Filters\Index $filter_index;
	public readonly Archive\PageListing $listings;
	public readonly Search\Index $search_index;
	public readonly Search\Searches $searches;
	private readonly SearchBox\ResultsPage $results_page;
	public readonly Catalog\ProductQuery $query;
	public readonly Cards\CardRenderer $cards;
	public readonly Grids\GridRenderer $grids;
	public readonly Variations\VariationTables $variations;
	public readonly Product\ProductFacts $facts;
	public readonly Product\ProductFormRenderer $forms;
	public readonly Product\GalleryRenderer $galleries;
	public readonly Product\QuickView $quick_view;
	public readonly Wishlist\Buttons $wishlist_buttons;
	public readonly Account\LoginPopup $login_popup;
	public readonly Cart\MiniCart $mini_cart;
	public readonly Cart\FreeShipping $free_shipping;

	public static function instance(): self {
		return self::$instance ??= new self();
	}

	private function __construct() {
		$this->settings = new Settings\Settings( new Settings\SettingsSchema() );
		$this->loader   = new Assets\FeatureLoader();

		$this->post_lists       = new Content\PostListRenderer( $this->loader, $this->settings );
		$this->wishlist_buttons = new Wishlist\Buttons( $this->loader, $this->settings );
		$this->login_popup      = new Account\LoginPopup( $this->loader );

		$this->price_history = new Pricing\PriceHistory();
		$this->prices        = new Pricing\Prices( new Pricing\ReductionFinder( $this->price_history ), $this->settings );

		$this->variations = new Variations\VariationTables();
		$this->facts      = new Product\ProductFacts( $this->settings, $this->prices );
		$pickers          = new Swatches\PickerBuilder( $this->variations, $this->settings );
		$this->forms      = new Product\ProductFormRenderer( $this->variations, $pickers, $this->facts, $this->settings, $this->loader );
		$this->galleries  = new Product\GalleryRenderer( $this->variations, $this->settings, $this->loader );
		$this->quick_view = new Product\QuickView( $this->galleries, $this->forms, $this->loader, $this->settings );

		$this->changes      = new Catalog\Changes();
		$this->filter_index = new Filters\Index( $this->changes );
		$this->listings     = new Archive\PageListing( $this->filter_index );

		$this->search_index = new Search\Index();
		$this->searches     = new Search\Searches( new Search\IndexEngine( $this->search_index, new Search\State(), $this->changes, $this->settings ) );
		$this->results_page = new SearchBox\ResultsPage( $this->searches );

		$this->query = new Catalog\ProductQuery();
		$this->cards = new Cards\CardRenderer( new Cards\Badges( $this->settings, $this->prices ), $pickers, $this->prices );
		$this->grids = new Grids\GridRenderer( $this->query, $this->listings, $this->results_page, $this->cards, $this->quick_view, $this->loader, $this->settings );

		$this->mini_cart     = new Cart\MiniCart( $this->settings, $this->loader );
		$this->free_shipping = new Cart\FreeShipping();
	}

	/** Nothing has been registered in the request that activates the plugin. */
	public function activate(): void {
		if ( ! get_option( Settings\Settings::OPTION ) && ! Storage\Migrations::version() ) {
			Setup\WelcomeScreen::invite();
		}
		( new Storage\Migrations( Install\MigrationSteps::all() ) )->run();
		( new Setup\StorefrontSetup() )->resume();
	}

	public function register(): void {
		add_action( 'init', static fn() => load_plugin_textdomain( 'vitrin', false, dirname( plugin_basename( FILE ) ) . '/languages' ), 0 );

		$woocommerce = new Commerce\WooCommerceStatus();
		$storefront  = new Setup\StorefrontSetup();
		$setup       = new Setup\SetupRoute( $storefront );
		$features    = [
			$woocommerce,
			new Assets\AssetBundles(),
			$this->loader,
			new Blocks\BlockRegistrar( $woocommerce ),
			new Campaign\CampaignDelivery(),
			new Campaign\CampaignEmbargo(),
			new Compat\YoastSeo(),
			new Menu\DefaultMenu(),
			new Menu\MovedAddresses(),
			new Menu\MenuRenames(),
			new Storage\Faults(),
			new Campaign\PageTransition( $this->settings ),
			new Compat\GoyaLists(),
			new Patterns\PatternLibrary( $woocommerce ),
			new Classic\Shortcodes(),
			new Classic\ClassicStyles(),
			new Storage\Migrations( Install\MigrationSteps::all() ),
			$storefront,
			$setup,
			new Setup\PartPreview(),
			new Setup\WelcomeScreen( $setup ),
			new Content\Portfolio( $this->settings ),
			new Lists\ListResponder(),
			$this->settings,
			new Admin\SettingsRoute( $this->settings ),
			new Admin\SettingsScreen( $this->settings ),
		];
		if ( $woocommerce->is_usable() ) {
			$public_routes = new Access\PublicRoutes();
			$cart_hooks    = new Cart\MiniCartHooks();
			$cart_notices  = new Cart\CartNotices();
			array_push(
				$features,
				new Health\TableRepairs(),
				new Access\ComingSoonGate(),
				new Setup\CardImageBackfill(),
				$this->listings,
				new Archive\PageHooks(),
				new Grids\PickNotes( $this->query ),
				new Pricing\PluginPrices(),
				new Archive\FilterAddresses( $this->listings ),
				$this->cards,
				$this->changes,
				new Filters\Upkeep( $this->filter_index, $this->changes ),
				$this->mini_cart,
				new Cart\CartReply( $this->settings, $this->free_shipping, $this->query, $this->cards, $cart_hooks, $cart_notices ),
				$cart_notices,
				new Compat\Germanized( $cart_hooks ),
				new Cart\RemovedLines(),
				new Grids\PickerData(),
				new Cards\CardImageSize(),
				new Compat\WooCommerceMiniCart(),
				new Compat\GoyaQuickView( $this->quick_view ),
				new Admin\PriceHistoryBox( $this->price_history ),
				new Pricing\PriceRecorder( $this->price_history ),
				new Pricing\PriceHistorySweep( $this->price_history ),
				$public_routes,
				$this->variations,
				new Product\ProductFormPost( $this->variations ),
				new Product\SingleProductTemplate(),
				new Product\ProductRoutes( $public_routes, $this->quick_view, $this->facts ),
				new Product\StickyColumns(),
				new Product\VideoField(),
				new Swatches\SwatchTypes(),
				new Swatches\SwatchTermScreen(),
				new Tracking\DataLayer( $this->settings, $this->loader, $this->forms ),
				$this->login_popup,
				new Checkout\CheckoutStyling( $this->settings, $this->loader ),
				new Checkout\TermsPopup( $this->settings, $this->loader ),
				new Classic\ClassicLoop( $this->settings, $this->cards, $this->quick_view, $this->wishlist_buttons, $this->loader ),
				new Classic\ClassicProductPage( $this->settings, $this->forms, $this->wishlist_buttons, $this->loader ),
				...$this->search_features( $public_routes ),
				...$this->wishlist_features( $public_routes ),
			);
		}
		foreach ( $features as $feature ) {
			$feature->register();
		}
	}

	/** @return list<Wishlist\Buttons|Wishlist\WishlistRoutes|Wishlist\WishlistPlaces|Wishlist\WishlistPrivacy|Wishlist\WishlistCleanup|Compat\YithWishlist> */
	private function wishlist_features( Access\PublicRoutes $public_routes ): array {
		$lists  = new Wishlist\Wishlists();
		$routes = new Wishlist\WishlistRoutes( $lists, new Wishlist\SavedItemVisibility( $this->query ), new Wishlist\WishlistCards( $this->cards, $this->prices ), $public_routes );

		return [ $this->wishlist_buttons, $routes, new Wishlist\WishlistPlaces( $lists ), new Wishlist\WishlistPrivacy( $lists ), new Wishlist\WishlistCleanup( $lists ), new Compat\YithWishlist( $lists, $routes ) ];
	}

	/** @return list<Search\Upkeep|Search\Updates|Search\IndexRoute|Search\Command|SearchBox\SuggestionRoute|SearchBox\ResultsPage|Compat\GoyaSearch> */
	private function search_features( Access\PublicRoutes $public_routes ): array {
		$state   = new Search\State();
		$builder = new Search\Builder( $this->search_index, $state );
		$upkeep  = new Search\Upkeep( $this->search_index, $state, $builder );
		$route   = new SearchBox\SuggestionRoute( $public_routes, new SearchBox\Suggestions( $this->searches, $this->query ) );

		return [
			$upkeep,
			new Search\Updates( $this->search_index, $state, $this->changes, $upkeep ),
			new Search\IndexRoute( $state, $builder, $upkeep ),
			new Search\Command( $state, $builder, $upkeep ),
			$route,
			new Compat\GoyaSearch( $route ),
			$this->results_page,
		];
	}
}
