<?php
declare(strict_types=1);

namespace Vitrin\NextPage;

use Vitrin\Assets\FeatureLoader;
use Vitrin\SavedLists\BlockUse;
use WC_Product;
use WP_Speculation_Rules;
use WP_URL_Pattern_Prefixer;
use const Vitrin\FILE;

/**
 * Adds a rule to WordPress's speculation rules that prefetches the product behind a card or suggestion, and tells
 * `src/frontend/next-page` where it may prerender it. WordPress asks for rules only where speculation is on.
 *
 * @internal
 */
final class ProductLinks {
	/** The links that lead to a product's page. Other links in a card may be any plugin's, and do anything. */
	private const SELECTOR = ':is(.vitrin-card__picture,.vitrin-card__title a,.vitrin-card__more,'
		. '.vitrin-card__button:is(.product_type_variable,.product_type_grouped),.vitrin-suggestion--product,'
		. '.woocommerce-loop-product__link):not([data-vitrin-action],.product-type-external a)';

	/** How WordPress's rule ends the pattern that leaves out every address with a query. */
	private const ANY_QUERY = '\?(.+)';

	/** The same, but for a query that only chooses options, as a filtered list's cards and a picked swatch do. */
	private const OTHER_QUERY = '\?((?!attribute_[^&]*(?:&attribute_[^&]*)*$).+)';

	/** @var array<string, mixed> */
	private array $prerender = [];

	public function __construct(
		private readonly FeatureLoader $loader,
		private readonly BlockUse $use,
		private readonly bool $moves_picture,
	) {}

	public function register(): void {
		add_filter( 'woocommerce_post_class', [ $this, 'mark_external' ], 10, 2 );
		add_action( 'wp_load_speculation_rules', [ $this, 'add_rule' ] );
		// After WordPress's rules at 10, and before the footer's scripts at 20.
		add_action( 'wp_footer', [ $this, 'offer_script' ], 15 );
	}

	/** Affiliate plugins send an external product's own address on to the seller, who counts that as a click. */
	public function mark_external( mixed $classes, mixed $product ): mixed {
		return $product instanceof WC_Product && $product->is_type( 'external' )
			&& is_array( $classes ) && in_array( 'vitrin-card', $classes, true )
			? [ ...$classes, 'no-prefetch' ]
			: $classes;
	}

	public function add_rule( WP_Speculation_Rules $rules ): void {
		$mode = wp_get_speculation_rules_configuration()['mode'] ?? '';
		// WordPress's own rule holds what the site and its plugins have left out.
		$allowed = $rules->jsonSerialize()[ $mode ][0]['where'] ?? null;
		if ( ! is_array( $allowed ) || ! $this->has_links() ) {
			return;
		}
		array_walk_recursive(
			$allowed,
			static function ( mixed &$pattern ): void {
				if ( is_string( $pattern ) ) {
					$pattern = str_replace( self::ANY_QUERY, self::OTHER_QUERY, $pattern );
				}
			}
		);
		$where = [ 'and' => [ [ 'selector_matches' => self::SELECTOR ], $allowed ] ];

		$rules->add_rule(
			'prefetch',
			'vitrin-products',
			[
				'where'     => $where,
				'eagerness' => 'moderate',
			]
		);
		$this->prerender = [
			'where'       => $where,
			'notRendered' => self::not_rendered(),
			// A site that has WordPress prerender its pages has found its scripts fit for that.
			'safeScripts' => 'prerender' === $mode ? [ '' ] : self::safe_scripts(),
		];
	}

	public function offer_script(): void {
		// The script is not worth the loader on a page that has no other use for that.
		if ( ( $this->prerender || $this->moves_picture ) && wp_script_is( 'vitrin-loader' ) && $this->has_links() ) {
			$this->use->notice_rendered();
			$config = [
				'links'        => self::SELECTOR,
				'movesPicture' => $this->moves_picture,
				'rule'         => $this->prerender ? $this->prerender : null,
			];
			$this->loader->need( 'next-page' );
			printf(
				'<script type="application/json" data-vitrin="next-page" data-vitrin-when="%s">%s</script>',
				// A product's page has its cards far down, so the script can wait until the shopper moves.
				is_product() ? 'awake' : '',
				wp_json_encode( $config, JSON_HEX_TAG | JSON_UNESCAPED_SLASHES )
			);
		}
	}

	private function has_links(): bool {
		return wp_style_is( 'vitrin-card' ) || wp_style_is( 'vitrin-classic-loop' ) || $this->loader->needs( 'search' );
	}

	/** @return list<string> The patterns that the site keeps from being prerendered. They may still be prefetched. */
	private static function not_rendered(): array {
		// phpcs:ignore WordPress.NamingConventions.PrefixAllGlobals -- WordPress's own filter.
		$paths = (array) apply_filters( 'wp_speculation_rules_href_exclude_paths', [], 'prerender' );

		return array_map(
			( new WP_URL_Pattern_Prefixer() )->prefix_path_pattern( ... ),
			array_values( array_filter( $paths, 'is_string' ) )
		);
	}

	/** @return list<string> */
	private static function safe_scripts(): array {
		/**
		 * Filters how the addresses start of the scripts that may run in a page that is never shown. A page with any
		 * other script only prefetches, since that script may count a view.
		 *
		 * @param list<string> $starts
		 */
		$starts = apply_filters(
			'vitrin_prerender_safe_scripts',
			[
				includes_url(),
				plugins_url( '/', FILE ),
				WC()->plugin_url() . '/',
				get_template_directory_uri() . '/',
				get_stylesheet_directory_uri() . '/',
			]
		);

		return array_values( array_unique( array_filter( (array) $starts, 'is_string' ) ) );
	}
}
