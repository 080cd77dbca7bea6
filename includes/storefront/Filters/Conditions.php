<?php
declare(strict_types=1);

namespace Vitrin\Filters;

use WP_Term;

/**
 * Applies a shopper's choices to a product's masks: see Profile.
 *
 * @phpstan-import-type Masks from Profile
 */
final class Conditions {
	public readonly ShownPrices $prices;

	/** @var array<string, list<int|string>> */
	private readonly array $keys;

	/** @var list<string> The facets whose every choice must be available. */
	private readonly array $strict;

	public readonly bool $is_strict;

	private readonly bool $has_price;
	private readonly bool $hides_sold_out;

	/** @var array<string, array<int, int>> Each term's parent, for the taxonomies that have any. */
	private array $parents = [];

	/** @param WP_Term|null $attribute The term that an attribute's archive is about. */
	public function __construct( public readonly Choices $choices, public readonly ?WP_Term $attribute = null ) {
		$this->prices         = new ShownPrices( $choices->min_price, $choices->max_price );
		$this->keys           = array_map( static fn( Choice $choice ): array => $choice->keys(), $choices->facets );
		$this->strict         = array_keys( array_filter( $choices->facets, static fn( Choice $choice ): bool => $choice->needs_all ) );
		$this->is_strict      = (bool) $this->strict;
		$this->has_price      = $choices->has_price();
		$this->hides_sold_out = 'yes' === get_option( 'woocommerce_hide_out_of_stock_items' );

		foreach ( Profile::TAXONOMIES as $taxonomy ) {
			foreach ( _get_term_hierarchy( $taxonomy ) as $parent => $children ) {
				$this->parents[ $taxonomy ] = ( $this->parents[ $taxonomy ] ?? [] ) + array_fill_keys( $children, (int) $parent );
			}
		}
	}

	public function narrow(): bool {
		return $this->attribute || $this->choices->count();
	}

	/**
	 * A category stands for its sub-categories too. That is added here, so that moving one changes no row.
	 *
	 * @param Masks $profile
	 * @return Masks
	 */
	public function with_ancestors( array $profile ): array {
		foreach ( $this->parents as $taxonomy => $parents ) {
			foreach ( $profile[ $taxonomy ] ?? [] as $id => $mask ) {
				while ( isset( $parents[ $id ] ) && ! isset( $profile[ $taxonomy ][ $parents[ $id ] ] ) ) {
					$id                          = $parents[ $id ];
					$profile[ $taxonomy ][ $id ] = $mask;
				}
			}
		}
		return $profile;
	}

	/**
	 * The units that the list shows before any filter.
	 *
	 * @param Masks $profile
	 */
	public function base( array $profile ): string {
		$all       = '';
		$available = '';
		foreach ( $profile['stock'] as $status => $mask ) {
			$all |= $mask;
			if ( 'outofstock' !== $status ) {
				$available |= $mask;
			}
		}

		// Whether a product with nothing left is listed at all is for WooCommerce's query to say.
		$base = $this->hides_sold_out && '' !== $available ? $available : $all;
		return $this->attribute ? $base & ( $profile[ $this->attribute->taxonomy ][ $this->attribute->term_id ] ?? '' ) : $base;
	}

	/**
	 * @param Masks $profile
	 * @return array<string, string> For each facet in use, the units that have one of its choices.
	 */
	public function chosen( array $profile ): array {
		$masks = [];
		foreach ( $this->keys as $facet => $keys ) {
			$masks[ $facet ] = '';
			foreach ( $keys as $key ) {
				$masks[ $facet ] |= $profile[ $facet ][ $key ] ?? '';
			}
		}

		if ( $this->has_price ) {
			$masks['price'] = '';
			foreach ( $profile['price'] ?? [] as $key => $mask ) {
				$masks['price'] |= $this->prices->is_in_range( (string) $key ) ? $mask : '';
			}
		}
		return $masks;
	}

	/**
	 * @param Masks $profile
	 * @return list<string> With `query_type_…=and`, each of these must hold a unit that fits.
	 */
	public function required( array $profile ): array {
		$masks = [];
		foreach ( $this->strict as $facet ) {
			foreach ( $this->keys[ $facet ] as $key ) {
				$masks[] = $profile[ $facet ][ $key ] ?? '';
			}
		}
		return $masks;
	}
}
