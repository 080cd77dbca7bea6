<?php
declare(strict_types=1);

namespace Vitrin\Product;

use WC_Product;

/**
 * A variable product's variations as a compact table, read straight from the database:
 * loading each as an object takes seconds when there are thousands.
 *
 * A row is the variation's ID, its stock, its image's ID, then for each attribute the index of its value.
 *
 * @phpstan-type Table array{values: array<string, list<string>>, rows: list<list<int>>}
 */
final class Variations {
	public const ANY = -1;

	/** The stock of a variation that can be bought in any amount. 0 is sold out. */
	public const PLENTY = -1;

	private const WATCHED_META = '/^(attribute_|_price$|_stock|_manage_stock$|_backorders$|_thumbnail_id$|_product_attributes$)/';

	public function register(): void {
		// Prices and stock are often written as meta alone, without a save of the product.
		foreach ( [ 'added_post_meta', 'updated_post_meta', 'deleted_post_meta' ] as $hook ) {
			add_action( $hook, fn( mixed $meta_id, mixed $id, mixed $key ) => preg_match( self::WATCHED_META, (string) $key ) && $this->forget( (int) $id ), 10, 3 );
		}
		add_action( 'clean_post_cache', [ $this, 'forget' ], 10, 2 );
		add_action( 'woocommerce_updated_product_stock', [ $this, 'forget' ] );
		add_action( 'woocommerce_delete_product_transients', [ $this, 'forget' ] );
		// A renamed term's slug is rewritten in the variations by SQL.
		add_action( 'edited_term', [ $this, 'forget_term' ], 20, 3 );
	}

	public function forget( mixed $id, mixed $post = null ): bool {
		$post ??= (int) $id ? get_post( (int) $id ) : null;
		$id     = match ( $post->post_type ?? '' ) {
			'product' => has_term( 'variable', 'product_type', $post ) ? $post->ID : 0,
			'product_variation' => $post->post_parent,
			default => 0,
		};
		if ( $id ) {
			delete_transient( "vitrin_variations_$id" );
			delete_transient( self::summary_name( $id ) );
		}
		return true;
	}

	public function forget_term( int $term_id, int $taxonomy_id, string $taxonomy ): void {
		$ids = str_starts_with( $taxonomy, 'pa_' ) ? get_objects_in_term( $term_id, $taxonomy ) : [];
		foreach ( is_array( $ids ) ? $ids : [] as $id ) {
			$this->forget( $id );
		}
	}

	public static function summary_name( int $id ): string {
		return "vitrin_options_$id";
	}

	/** @return Table Attributes go by their field names, such as `attribute_pa_color`. */
	public function table( int $id ): array {
		$table = $this->cached( "vitrin_variations_$id", fn(): array => $this->read( $id ) );
		if ( 'yes' === get_option( 'woocommerce_hide_out_of_stock_items' ) ) {
			$table['rows'] = array_values( array_filter( $table['rows'], static fn( array $row ): bool => 0 !== $row[1] ) );
		}
		return $table;
	}

	/**
	 * The little that a card or a first paint needs, kept apart from the table so that a grid need not load that.
	 *
	 * @return array<string, array<string, array{image: int, in_stock: bool}>> By field and value. The value `''` stands for "any".
	 */
	public function summary( int $id ): array {
		return $this->cached(
			self::summary_name( $id ),
			function () use ( $id ): array {
				$table   = $this->cached( "vitrin_variations_$id", fn(): array => $this->read( $id ) );
				$summary = [];
				foreach ( array_keys( $table['values'] ) as $column => $field ) {
					foreach ( $table['rows'] as $row ) {
						$value = $table['values'][ $field ][ $row[ 3 + $column ] ] ?? '';
						$known = $summary[ $field ][ $value ] ?? null;

						$summary[ $field ][ $value ] = [
							'image'    => empty( $known['image'] ) ? $row[2] : $known['image'],
							'in_stock' => ! empty( $known['in_stock'] ) || 0 !== $row[1],
						];
					}
				}
				return $summary;
			}
		);
	}

	/**
	 * The first variation that fits, as in WooCommerce.
	 *
	 * @param array<string, string> $choice A value for every field.
	 */
	public function find( WC_Product $product, array $choice ): int {
		$table  = $this->table( $product->get_id() );
		$wanted = [];
		foreach ( $table['values'] as $field => $values ) {
			if ( '' === ( $choice[ $field ] ?? '' ) ) {
				return 0;
			}
			$wanted[] = array_search( $choice[ $field ], $values, true );
		}
		foreach ( $table['rows'] as $row ) {
			foreach ( $wanted as $column => $index ) {
				if ( self::ANY !== $row[ 3 + $column ] && $index !== $row[ 3 + $column ] ) {
					continue 2;
				}
			}
			return $row[0];
		}
		return 0;
	}

	/**
	 * @template T of array
	 * @param callable(): T $make
	 * @return T
	 */
	private function cached( string $name, callable $make ): array {
		/** @var T|false $value */
		$value = get_transient( $name );
		if ( ! is_array( $value ) ) {
			$value = $make();
			// The expiry mends what an importer that writes by SQL leaves behind.
			set_transient( $name, $value, DAY_IN_SECONDS );
		}
		return $value;
	}

	/** @return Table */
	private function read( int $id ): array {
		global $wpdb;

		$values = [];
		foreach ( (array) get_post_meta( $id, '_product_attributes', true ) as $attribute ) {
			if ( ! empty( $attribute['is_variation'] ) && ( empty( $attribute['is_taxonomy'] ) || taxonomy_exists( $attribute['name'] ) ) ) {
				$values[ wc_variation_attribute_name( $attribute['name'] ) ] = [];
			}
		}

		$found = $wpdb->get_results(
			$wpdb->prepare(
				"SELECT v.ID, m.meta_key, m.meta_value FROM $wpdb->posts v INNER JOIN $wpdb->postmeta m ON m.post_id = v.ID
				WHERE v.post_parent = %d AND v.post_type = 'product_variation' AND v.post_status = 'publish'
				AND ( m.meta_key LIKE %s OR m.meta_key IN ( '_price', '_stock', '_stock_status', '_manage_stock', '_backorders', '_thumbnail_id' ) )
				ORDER BY v.menu_order, v.ID",
				$id,
				'attribute%'
			),
			'ARRAY_N'
		);
		$metas = [];
		foreach ( $found as [ $variation_id, $key, $value ] ) {
			$metas[ (int) $variation_id ][ $key ] = (string) $value;
		}

		$rows = [];
		foreach ( $metas as $variation_id => $meta ) {
			if ( '' === ( $meta['_price'] ?? '' ) ) {
				continue;
			}
			$row = [ $variation_id, $this->stock( $meta ), (int) ( $meta['_thumbnail_id'] ?? 0 ) ];
			foreach ( $values as $field => $known ) {
				$value = $meta[ $field ] ?? '';
				$index = '' === $value ? self::ANY : array_search( $value, $known, true );
				$row[] = false === $index ? array_push( $values[ $field ], $value ) - 1 : $index;
			}
			$rows[] = $row;
		}
		return compact( 'values', 'rows' );
	}

	/** @param array<string, string> $meta */
	private function stock( array $meta ): int {
		if ( 'outofstock' === ( $meta['_stock_status'] ?? '' ) ) {
			return 0;
		}
		$is_limited = 'yes' === ( $meta['_manage_stock'] ?? '' ) && 'no' === ( $meta['_backorders'] ?? 'no' );
		$left       = (int) ( $meta['_stock'] ?? 0 );
		return $is_limited && $left > 0 ? $left : self::PLENTY;
	}
}
