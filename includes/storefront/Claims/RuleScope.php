<?php
declare(strict_types=1);

namespace Vitrin\Claims;

use Vitrin\Pricing\Prices;
use Vitrin\Pricing\ReductionFinder;
use WC_Product;
use WP_REST_Request;

/**
 * Where the EU rule applies to WooCommerce's output: in all that is for shoppers. wp-admin, the management API and its
 * webhooks report prices as they are stored.
 *
 * @internal
 */
final class RuleScope {
	/** @var list<string> The REST routes that are being answered, innermost last. */
	private array $routes = [];

	/** @var list<int> Products that a query has listed, whose histories have not been loaded. */
	private array $listed = [];

	public function __construct( private readonly Prices $prices, private readonly ReductionFinder $reductions ) {}

	public function register(): void {
		add_filter( 'rest_request_before_callbacks', [ $this, 'enter_route' ], PHP_INT_MIN, 3 );
		add_filter( 'rest_request_after_callbacks', [ $this, 'leave_route' ], PHP_INT_MAX );
		add_filter( 'update_post_metadata_cache', [ $this, 'notice_list' ], 10, 2 );
	}

	public function applies(): bool {
		return $this->prices->follows_rule() && ! $this->is_for_owner();
	}

	/**
	 * Whether the rule decides what is said of this product. If so, the histories of the list around it are loaded too,
	 * in one query.
	 *
	 * @phpstan-assert-if-true WC_Product $product
	 */
	public function covers( mixed $product ): bool {
		if ( ! $product instanceof WC_Product || ! $this->applies() || ! $product->is_on_sale() ) {
			return false;
		}
		if ( in_array( $product->get_id(), $this->listed, true ) ) {
			$this->reductions->prime_parents( $this->listed );
			$this->listed = [];
		}
		return true;
	}

	public function enter_route( mixed $response, mixed $handler, WP_REST_Request $request ): mixed {
		$this->routes[] = $request->get_route();
		return $response;
	}

	public function leave_route( mixed $response ): mixed {
		array_pop( $this->routes );
		return $response;
	}

	/**
	 * Every list loads its products' meta at once, even one whose query asks for IDs only and so passes no other hook.
	 *
	 * @param array<int|string> $ids
	 */
	public function notice_list( mixed $answer, array $ids ): mixed {
		if ( count( $ids ) > 1 && 'product' === ( wp_cache_get( reset( $ids ), 'posts' )->post_type ?? '' ) ) {
			$this->listed = array_values( wp_parse_id_list( $ids ) );
		}
		return $answer;
	}

	private function is_for_owner(): bool {
		if ( $this->routes ) {
			return (bool) preg_match( '#^/wc(/v\d|-)#i', end( $this->routes ) );
		}
		// Plugins load the shop's lists through admin-ajax.php too, so there it is the page that asks that tells.
		return is_admin() && (
			! wp_doing_ajax()
			|| str_contains( (string) wp_get_raw_referer(), (string) wp_parse_url( admin_url(), PHP_URL_PATH ) )
		);
	}
}
