<?php
declare(strict_types=1);

namespace Vitrin\EarlySearch;

use Vitrin\Catalog\ComingSoon;
use Vitrin\Context\Currencies;
use Vitrin\Languages\Languages;

/**
 * The reasons why a site's suggestions cannot be known without loading its plugins.
 *
 * @internal
 */
final class EarlyObstacles {
	/** The hooks by which code hides, renames, reprices or moves a product or page, or closes the site. */
	private const HOOKS = '/^(
		woocommerce_product_(variation_)?get_(price|regular_price|sale_price|tax_\w+|date_on_sale_\w+)
		|woocommerce_product_(variation_)?get_(name|image_id|status|stock_status|catalog_visibility)
		|woocommerce_product_(is_(visible|in_stock|taxable|on_sale)|title|class|type_query)
		|woocommerce_(get_price_\w+|get_variation_\w*price\w*|variation_prices\w*)
		|woocommerce_(variation_is_visible|get_children|(variable_)?(empty_)?price_html)
		|woocommerce_(format_(sale_price|price_range)|price_format|price_trim_zeros|currency)
		|woocommerce_(currency_symbol|placeholder_img_src)
		|woocommerce_(calc_tax|find_rates|matched_(tax_)?rates|base_tax_rates|get_tax_location)
		|woocommerce_(prices_include_tax|adjust_non_base_location_prices)
		|woocommerce_customer_(default_location\w*|taxable_address|get_\w+)
		|(raw|formatted)_woocommerce_price
		|wc_(price|price_args|get_price_\w+|tax_enabled|product_post_type_link_product_cat)
		|(pre_)?option_woocommerce_(currency\w*|price_\w+|prices_\w+|calc_taxes|tax_\w+|hide_out\w+)
		|pre_get_posts|parse_query|the_posts|posts_(where|join|clauses|request|results|pre_query)\w*|get_post_metadata
		|pre_get_terms|get_terms|get_terms_args|terms_clauses
		|post_type_link|page_link|post_link|term_link|home_url|locale
		|wp_get_attachment_(url|image_src)|image_downsize|upload_dir
		|rest_(authentication_errors|pre_dispatch|request_before_callbacks|request_after_callbacks|post_dispatch)
		|vitrin_(product_query_args|search_engine|search_suggestion)
	)$/x';

	/** @return string Why the early answer cannot be given, for the owner. Empty if it can. */
	public static function find(): string {
		$hooked    = self::hooked();
		$structure = (string) $GLOBALS['wp_rewrite']->get_extra_permastruct( 'product' );
		$is_placed = wc_tax_enabled()
			&& str_starts_with( (string) get_option( 'woocommerce_default_customer_address' ), 'geolocation' );

		return match ( true ) {
			ComingSoon::is_on() => __( 'The shop is not public yet.', 'vitrin' ),
			Languages::plugin() || Currencies::plugin() =>
				__( 'The shop has several languages or currencies.', 'vitrin' ),
			$is_placed => __( 'The tax depends on where a visitor is.', 'vitrin' ),
			(bool) preg_match( '/%(?!product(_cat)?%)\w+%/', $structure ) =>
				__( 'Product addresses have a date or a number in them.', 'vitrin' ),
			(bool) $hooked => sprintf(
				/* translators: %s: the folders of plugins or themes. */
				__( 'These may hide or change products: %s.', 'vitrin' ),
				implode( ', ', $hooked )
			),
			default => '',
		};
	}

	/** @return list<string> The plugins and themes that are on those hooks now, by the name of their folder or file. */
	public static function hooked(): array {
		$names = [];
		foreach ( (array) preg_grep( self::HOOKS, array_keys( $GLOBALS['wp_filter'] ) ) as $hook ) {
			$callbacks = array_column( array_merge( ...$GLOBALS['wp_filter'][ $hook ]->callbacks ), 'function' );
			foreach ( array_filter( $callbacks, 'is_callable' ) as $callback ) {
				$file = wp_normalize_path( (string) ( new \ReflectionFunction( $callback( ... ) ) )->getFileName() );
				// WordPress's `__return_false()` and its like are on a hook because other code has put them there.
				if ( is_string( $callback ) && str_starts_with( $callback, '__return_' ) ) {
					$names[] = (string) $hook;
				} elseif ( ! self::is_known( $file ) ) {
					$names[] = self::name( $file );
				}
			}
		}

		/**
		 * Filters the plugins and themes that are known to show every guest the same products and prices as
		 * WooCommerce.
		 *
		 * @param list<string> $names As the settings screen names them.
		 */
		$trusted = (array) apply_filters( 'vitrin_search_early_trusts', [] );
		return array_values( array_diff( array_unique( $names ), $trusted ) );
	}

	/** Whether a file is WordPress's, WooCommerce's or Vitrin's. PHP's own functions have none. */
	private static function is_known( string $file ): bool {
		static $folders;
		$folders ??= array_map(
			static fn( string $folder ): string => wp_normalize_path( (string) realpath( $folder ) ) . '/',
			[ ABSPATH . 'wp-includes', ABSPATH . 'wp-admin', WP_PLUGIN_DIR . '/woocommerce', \Vitrin\DIR . '/includes' ]
		);

		return '' === $file || array_filter( $folders, static fn( string $each ) => str_starts_with( $file, $each ) );
	}

	private static function name( string $file ): string {
		// A plugin's folder may be a link, which WordPress knows the way back from.
		$file = str_starts_with( plugin_basename( $file ), ltrim( $file, '/' ) )
			? $file
			: '/plugins/' . plugin_basename( $file );
		return preg_match( '#.*/(?:plugins|mu-plugins|themes)/([^/]+)#U', $file, $found )
			? $found[1]
			: basename( $file );
	}
}
