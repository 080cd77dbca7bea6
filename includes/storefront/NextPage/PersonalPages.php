<?php
declare(strict_types=1);

namespace Vitrin\NextPage;

use Vitrin\Context\Currencies;

/**
 * Keeps the cart, checkout and account out of every speculation rule. WordPress's own would prefetch them from a link
 * in a menu, as soon as a finger touches it.
 *
 * @internal
 */
final class PersonalPages {
	/** Each takes a pattern in every page. */
	private const MOST_SITES = 100;

	public function register(): void {
		add_filter( 'wp_speculation_rules_href_exclude_paths', [ $this, 'exclude' ] );
	}

	/** A page with nothing of Vitrin's is left as it is. */
	public function exclude( mixed $paths ): mixed {
		if ( ! is_array( $paths ) || ! ( wp_script_is( 'vitrin-loader' ) || wp_style_is( 'vitrin-base' ) ) ) {
			return $paths;
		}
		$paths = [ ...$paths, ...self::sites_below() ];
		$ids   = array_filter(
			array_map( 'wc_get_page_id', [ 'cart', 'checkout', 'myaccount' ] ),
			static fn( int $id ): bool => $id > 0
		);
		if ( get_option( 'permalink_structure' ) ) {
			return [ ...$paths, ...array_filter( array_map( self::pattern_of( ... ), $ids ) ) ];
		}

		// With plain permalinks, WordPress allows every query that has no nonce.
		$queries = [
			...array_map( static fn( int $id ): string => "page_id=$id", $ids ),
			'add-to-cart=',
			'vitrin-switch=',
			...Currencies::plugin() ? [ Currencies::plugin()->switch_param() . '=' ] : [],
		];
		return [ ...$paths, ...array_map( static fn( string $query ): string => "/*\\?*$query*", $queries ) ];
	}

	/**
	 * The rules of a network's main site cover the sites in its subdirectories, whose personal pages are unknown.
	 *
	 * @return array<string> A pattern for all of each such site.
	 */
	private static function sites_below(): array {
		if ( ! is_multisite() || ! is_main_site() || is_subdomain_install() ) {
			return [];
		}
		$sites = get_sites(
			[
				'domain'       => (string) get_site()?->domain,
				'site__not_in' => [ get_current_blog_id() ],
				'number'       => self::MOST_SITES,
			]
		);
		return array_map( self::with_all_below( ... ), array_column( $sites, 'path' ) );
	}

	/** The page and its endpoints, such as log-out. Empty for a page that is gone, or is the front page. */
	private static function pattern_of( int $page_id ): string {
		$path = untrailingslashit( (string) wp_parse_url( (string) get_permalink( $page_id ), PHP_URL_PATH ) );
		$home = untrailingslashit( (string) wp_parse_url( home_url( '/' ), PHP_URL_PATH ) );

		return '' === $path || $home === $path ? '' : self::with_all_below( $path );
	}

	private static function with_all_below( string $path ): string {
		return addcslashes( untrailingslashit( $path ), '+*?:{}()\\' ) . '{/*}?';
	}
}
