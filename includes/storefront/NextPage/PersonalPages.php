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
	public function register(): void {
		add_filter( 'wp_speculation_rules_href_exclude_paths', [ $this, 'exclude' ] );
	}

	/** A page with nothing of Vitrin's is left as it is. */
	public function exclude( mixed $paths ): mixed {
		if ( ! is_array( $paths ) || ! ( wp_script_is( 'vitrin-loader' ) || wp_style_is( 'vitrin-base' ) ) ) {
			return $paths;
		}
		$ids = array_filter(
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

	/** The page and its endpoints, such as log-out. Empty for a page that is gone, or is the front page. */
	private static function pattern_of( int $page_id ): string {
		$path = untrailingslashit( (string) wp_parse_url( (string) get_permalink( $page_id ), PHP_URL_PATH ) );
		$home = untrailingslashit( (string) wp_parse_url( home_url( '/' ), PHP_URL_PATH ) );

		return '' === $path || $home === $path ? '' : addcslashes( $path, '+*?:{}()\\' ) . '{/*}?';
	}
}
