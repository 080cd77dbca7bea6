<?php
declare(strict_types=1);

namespace Vitrin\UnitPrices;

use Vitrin\Catalog\Fit;
use Vitrin\Pricing\ShownPrice;
use WC_Product;
use WC_Product_Variable;

/**
 * Finds the variations with a product's lowest and highest unit price, so that the others need not be loaded. It does
 * so for all the variable products that the request has loaded, and so a list's queries do not grow with its cards.
 *
 * @phpstan-type Family array{prices: array<int, float>, per_unit: array<int, float>}
 *
 * @internal
 */
final class VariationEnds {
	/** A discount plugin may reduce any variation, so with one about, up to this many are all asked for their price. */
	private const FEW = 12;

	/** The longest list. */
	private const MOST_PRODUCTS = 500;

	/** @var array<int, int> */
	private array $waiting = [];

	/** @var array<int, Family> By product. Both are by variation, and empty where no range can be given. */
	private array $families = [];

	/** When posts or their meta last changed, as of those. */
	private string $read_at = '';

	public function register(): void {
		add_action( 'woocommerce_product_read', [ $this, 'note' ], 10, 2 );
	}

	public function note( mixed $id, mixed $product = null ): void {
		if ( $product instanceof WC_Product_Variable ) {
			$this->waiting[ (int) $id ] = (int) $id;
		}
	}

	/**
	 * @param Fit|null $fit Narrows it to the variations that cost what a filtered list's card says.
	 * @return list<WC_Product> None unless all have an amount, in the same measure: a range would then mislead.
	 */
	public function of( WC_Product_Variable $product, ?Fit $fit = null ): array {
		$changed = wp_cache_get_last_changed( 'posts' );
		if ( $changed !== $this->read_at || ! isset( $this->families[ $product->get_id() ] ) ) {
			$this->families = $changed === $this->read_at ? $this->families : [];
			$this->read_at  = $changed;
			$this->read( $product );
		}
		$family = $this->families[ $product->get_id() ];
		$shown  = array_intersect_key( $family['prices'], array_flip( $fit->priced_by ?? [] ) );
		$within = static fn( float $price ): bool => ! $shown || ( $price >= min( $shown ) && $price <= max( $shown ) );
		$ids    = self::ends( array_intersect_key( $family['per_unit'], array_filter( $family['prices'], $within ) ) );
		$ends   = array_values( array_filter( array_map( 'wc_get_product', $ids ) ) );

		return $ends && count( $family['per_unit'] ) <= self::FEW && ! $shown && ! ShownPrice::is_own( $ends[0] )
			? array_values( array_filter( array_map( 'wc_get_product', array_keys( $family['per_unit'] ) ) ) )
			: $ends;
	}

	private function read( WC_Product_Variable $asked ): void {
		$others = array_slice( array_diff_key( $this->waiting, $this->families ), -self::MOST_PRODUCTS );
		$others = array_filter( array_diff( $others, [ $asked->get_id() ] ), Contents::may_have( ... ) );

		$prices = [];
		foreach ( [ $asked, ...array_map( 'wc_get_product', $others ) ] as $product ) {
			if ( $product instanceof WC_Product_Variable ) {
				$prices[ $product->get_id() ] = array_map(
					'floatval',
					$product->get_variation_prices( true )['price']
				);
			}
		}
		$this->waiting = [];

		$contents = Contents::of_variations( array_map( 'array_keys', $prices ) );
		$needed   = [];
		foreach ( $prices as $id => $each ) {
			$per_unit = self::per_unit( $each, $contents[ $id ] ?? [] );
			$needed[] = count( $per_unit ) <= self::FEW ? array_keys( $per_unit ) : self::ends( $per_unit );

			$this->families[ $id ] = [ 'prices' => $each ] + compact( 'per_unit' );
		}
		_prime_post_caches( array_merge( ...$needed ) );
	}

	/**
	 * @param array<int, float>        $prices
	 * @param array<int, Content|null> $contents
	 * @return array<int, float>
	 */
	private static function per_unit( array $prices, array $contents ): array {
		$per_unit = [];
		$measure  = null;
		// A free sample has no unit price.
		foreach ( array_filter( $prices ) as $id => $price ) {
			$content   = $contents[ $id ] ?? null;
			$measure ??= $content?->measure;
			if ( ! $content || $content->measure !== $measure ) {
				return [];
			}
			$per_unit[ $id ] = $price / $content->amount;
		}
		return $per_unit;
	}

	/**
	 * @param array<int, float> $per_unit
	 * @return list<int>
	 */
	private static function ends( array $per_unit ): array {
		asort( $per_unit );
		$ends = [ array_key_first( $per_unit ), array_key_last( $per_unit ) ];

		return array_values( array_unique( array_filter( $ends ) ) );
	}
}
