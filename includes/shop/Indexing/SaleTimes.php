<?php
declare(strict_types=1);

namespace Vitrin\Indexing;

use Vitrin\Storage\StoredValue;
use WC_Cache_Helper;
use WC_Product;

/**
 * Keeps track of scheduled sales, which change prices with no save. From the second that one starts or ends until
 * the indexer has been there, the products that it concerns are looked up on each request.
 *
 * @internal
 */
final class SaleTimes {
	/** When the next one starts or ends, or 0. */
	public const OPTION = 'vitrin_catalog_next_sale';

	/** An action, with that time, when it has changed. */
	public const EXPECTED = 'vitrin_catalog_sale_expected';

	/** @var array<string, int> */
	private array $turns = [];

	public function __construct( private readonly DocumentTable $documents ) {}

	public function register(): void {
		add_filter( 'woocommerce_get_variation_prices_hash', [ $this, 'split_cached_prices' ], 10, 2 );
	}

	public function next(): int {
		return StoredValue::number( get_option( self::OPTION ) );
	}

	/** @param list<int> $times Those of new and changed rows. */
	public function expect( array $times ): void {
		$times = array_filter( $times );
		if ( $times && ( ! $this->next() || min( $times ) < $this->next() ) ) {
			$this->note( min( $times ) );
		}
	}

	/** Looks the next one up, when the indexer has dealt with those that have passed. */
	public function look_ahead(): void {
		$this->note( $this->documents->next_change() );
	}

	/**
	 * @return array<int, ProductDocument|null> By product, those whose sale has started or ended since they were
	 *         indexed.
	 * @throws IndexFailure
	 */
	public function overtaken( int $now, int $limit ): array {
		return $this->next() && $this->next() <= $now ? $this->documents->overtaken( $now, $limit ) : [];
	}

	/**
	 * WooCommerce keeps a variable product's prices for a month, under this hash. With the time of the last turn in
	 * it, a card shows what the cart charges from that second on.
	 */
	public function split_cached_prices( mixed $hash, mixed $product ): mixed {
		$now = time();
		if ( ! $this->next() || $this->next() > $now || ! is_array( $hash ) || ! $product instanceof WC_Product ) {
			return $hash;
		}
		try {
			// WooCommerce asks several times for each card.
			$key  = "{$product->get_id()} $now " . wp_cache_get_last_changed( 'posts' );
			$turn = $this->turns[ $key ] ??= $this->documents->overtaken_one(
				$product->get_id(),
				$now
			)?->last_change( $now ) ?? 0;

			return $turn ? $hash + [ 'vitrin_sale' => $turn ] : $hash;
		} catch ( IndexFailure ) {
			return $hash;
		}
	}

	/** WooCommerce does so on a save, but not when a sale turns or a price is written as meta alone. */
	public function forget_cached_prices( int $id ): void {
		delete_transient( "wc_var_prices_$id" );
		// Where WooCommerce keeps product objects for the request, they remember the prices too.
		WC_Cache_Helper::invalidate_cache_group( 'product_objects' );
	}

	private function note( int $time ): void {
		// As text, since WordPress would take 0 for "no such option", and look it up on every request.
		update_option( self::OPTION, (string) $time, true );
		// phpcs:ignore WordPress.NamingConventions.PrefixAllGlobals -- It has the prefix.
		do_action( self::EXPECTED, $time );
	}
}
