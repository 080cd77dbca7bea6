<?php
declare(strict_types=1);

namespace Vitrin;

/** Wires every feature by hand. A block's render.php reaches what it needs through `instance()`. */
final class Plugin {
	private static ?self $instance = null;

	public readonly Settings\Settings $settings;
	public readonly Assets\Loader $loader;
	public readonly Content\PostLists $post_lists;
	public readonly Pricing\History $price_history;
	public readonly Pricing\Prices $prices;
	public readonly Catalog\Changes $changes;
	public readonly Filters\Index $filter_index;
	public readonly Archive\Listings $listings;
	public readonly Search\Index $search_index;
	public readonly Search\Searches $searches;
	private readonly Search\ResultsPage $results_page;
	public readonly Catalog\ProductQuery $query;
	public readonly Catalog\Cards $cards;
	public readonly Catalog\Grids $grids;
	public readonly Product\Variations $variations;
	public readonly Product\Facts $facts;
	public readonly Product\Forms $forms;
	public readonly Product\Galleries $galleries;
	public readonly Product\QuickView $quick_view;
	public readonly Wishlist\Buttons $wishlist_buttons;
	public readonly Account\LoginPopup $login_popup;
	public readonly Cart\MiniCart $mini_cart;
	public readonly Cart\FreeShipping $free_shipping;

	public static function instance(): self {
		return self::$instance ??= new self();
	}

	private function __construct() {
		$this->settings = new Settings\Settings( new Settings\Schema() );
		$this->loader   = new Assets\Loader();

		$this->post_lists       = new Content\PostLists( $this->loader, $this->settings );
		$this->wishlist_buttons = new Wishlist\Buttons( $this->loader, $this->settings );
		$this->login_popup      = new Account\LoginPopup( $this->loader );

		$this->price_history = new Pricing\History();
		$this->prices        = new Pricing\Prices( new Pricing\Reductions( $this->price_history ), $this->settings );

		$this->variations = new Product\Variations();
		$this->facts      = new Product\Facts( $this->settings, $this->prices );
		$pickers          = new Swatches\Pickers( $this->variations, $this->settings );
		$this->forms      = new Product\Forms( $this->variations, $pickers, $this->facts, $this->settings, $this->loader );
		$this->galleries  = new Product\Galleries( $this->variations, $this->settings, $this->loader );
		$this->quick_view = new Product\QuickView( $this->galleries, $this->forms, $this->loader, $this->settings );

		$this->changes      = new Catalog\Changes();
		$this->filter_index = new Filters\Index( $this->changes );
		$this->listings     = new Archive\Listings( $this->filter_index );

		$this->search_index = new Search\Index();
		$this->searches     = new Search\Searches( new Search\IndexEngine( $this->search_index, new Search\State(), $this->changes, $this->settings ) );
		$this->results_page = new Search\ResultsPage( $this->searches );

		$this->query = new Catalog\ProductQuery();
		$this->cards = new Catalog\Cards( new Catalog\Badges( $this->settings, $this->prices ), $pickers, $this->prices );
		$this->grids = new Catalog\Grids( $this->query, $this->listings, $this->results_page, $this->cards, $this->quick_view, $this->loader, $this->settings );

		$this->mini_cart     = new Cart\MiniCart( $this->settings, $this->loader );
		$this->free_shipping = new Cart\FreeShipping();
	}

	/** Nothing has been registered in the request that activates the plugin. */
	public function activate(): void {
		if ( ! get_option( Settings\Settings::OPTION ) && ! Storage\Migrations::version() ) {
			Setup\Screen::invite();
		}
		( new Storage\Migrations( Storage\Steps::all() ) )->run();
		( new Setup\Storefront() )->resume();
	}

	public function register(): void {
		add_action( 'init', static fn() => load_plugin_textdomain( 'vitrin', false, dirname( plugin_basename( FILE ) ) . '/languages' ), 0 );

		$woocommerce = new Compat\WooCommerce();
		$storefront  = new Setup\Storefront();
		$setup       = new Setup\Route( $storefront );
		$features    = [
			$woocommerce,
			new Assets\Bundles(),
			$this->loader,
			new Blocks\Registrar( $woocommerce ),
			new Campaign\Delivery(),
			new Campaign\Embargo(),
			new Compat\YoastSeo(),
			new Menu\DefaultMenu(),
			new Menu\MovedAddresses(),
			new Menu\Renames(),
			new Storage\Faults(),
			new Campaign\PageTransition( $this->settings ),
			new Compat\GoyaLists(),
			new Patterns\Library( $woocommerce ),
			new Classic\Shortcodes(),
			new Classic\Styles(),
			new Storage\Migrations( Storage\Steps::all() ),
			$storefront,
			$setup,
			new Setup\Preview(),
			new Setup\Screen( $setup ),
			new Content\Portfolio( $this->settings ),
			new Lists\Parts(),
			$this->settings,
			new Settings\Route( $this->settings ),
			new Settings\Screen( $this->settings ),
		];
		if ( $woocommerce->is_usable() ) {
			$public_routes = new Rest\PublicRoutes();
			$cart_hooks    = new Cart\MiniCartHooks();
			$cart_notices  = new Cart\CartNotices();
			array_push(
				$features,
				new Storage\Repairs(),
				new Rest\Gate(),
				new Setup\Pictures(),
				$this->listings,
				new Archive\PageHooks(),
				new Catalog\PickNotes( $this->query ),
				new Pricing\PluginPrices(),
				new Archive\Requests( $this->listings ),
				$this->cards,
				$this->changes,
				new Filters\Upkeep( $this->filter_index, $this->changes ),
				$this->mini_cart,
				new Cart\CartReply( $this->settings, $this->free_shipping, $this->query, $this->cards, $cart_hooks, $cart_notices ),
				$cart_notices,
				new Compat\Germanized( $cart_hooks ),
				new Cart\RemovedLines(),
				new Catalog\EditorData(),
				new Catalog\ImageSize(),
				new Compat\WooCommerceMiniCart(),
				new Compat\GoyaQuickView( $this->quick_view ),
				new Pricing\HistoryBox( $this->price_history ),
				new Pricing\Recorder( $this->price_history ),
				new Pricing\Upkeep( $this->price_history ),
				$public_routes,
				$this->variations,
				new Product\FormPost( $this->variations ),
				new Product\Page(),
				new Product\Routes( $public_routes, $this->quick_view, $this->facts ),
				new Product\StickyColumns(),
				new Product\VideoField(),
				new Swatches\AttributeTypes(),
				new Swatches\TermScreen(),
				new Tracking\Tracking( $this->settings, $this->loader, $this->forms ),
				$this->login_popup,
				new Checkout\Dress( $this->settings, $this->loader ),
				new Checkout\Terms( $this->settings, $this->loader ),
				new Classic\Loop( $this->settings, $this->cards, $this->quick_view, $this->wishlist_buttons, $this->loader ),
				new Classic\ProductPage( $this->settings, $this->forms, $this->wishlist_buttons, $this->loader ),
				...$this->search_features( $public_routes ),
				...$this->wishlist_features( $public_routes ),
			);
		}
		foreach ( $features as $feature ) {
			$feature->register();
		}
	}

	/** @return list<Wishlist\Buttons|Wishlist\Routes|Wishlist\Places|Wishlist\Privacy|Wishlist\Upkeep|Compat\YithWishlist> */
	private function wishlist_features( Rest\PublicRoutes $public_routes ): array {
		$lists  = new Wishlist\Wishlists();
		$routes = new Wishlist\Routes( $lists, new Wishlist\Visible( $this->query ), new Wishlist\ItemCards( $this->cards, $this->prices ), $public_routes );

		return [ $this->wishlist_buttons, $routes, new Wishlist\Places( $lists ), new Wishlist\Privacy( $lists ), new Wishlist\Upkeep( $lists ), new Compat\YithWishlist( $lists, $routes ) ];
	}

	/** @return list<Search\Upkeep|Search\Updates|Search\IndexRoute|Search\Command|Search\Route|Search\ResultsPage|Compat\GoyaSearch> */
	private function search_features( Rest\PublicRoutes $public_routes ): array {
		$state   = new Search\State();
		$builder = new Search\Builder( $this->search_index, $state );
		$upkeep  = new Search\Upkeep( $this->search_index, $state, $builder );
		$route   = new Search\Route( $public_routes, new Search\Suggestions( $this->searches, $this->query ) );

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
