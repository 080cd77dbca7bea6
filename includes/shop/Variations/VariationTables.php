<?php
declare(strict_types=1);

namespace Vitrin\Variations;

use WC_Product;

/**
 * A variable product's variations as a compact table, read straight from the database:
 * loading each as an object takes seconds when there are thousands.
 *
 * A row is the variation's ID, its stock, its image's ID, then for each attribute the index of its value.
 *
 * @phpstan-import-type Stored from VariationGalleries
 * @phpstan-type Table array{values: array<string, list<string>>, rows: list<list<int>>, galleries: Stored}
 * @phpstan-type Values array<string, array<string, array{image: int, in_stock: bool}>>
 *
 * @internal
 */
final class VariationTables {
	public const ANY = -1;

	/** The stock of a variation that can be bought in any amount. 0 is sold out. */
	public const PLENTY = -1;

	/** The stock of a variation that a plugin does not let this visitor buy. It is never stored. */
	public const WITHHELD = -2;

	private const META = [
		'_price',
		'_stock',
		'_stock_status',
		'_manage_stock',
		'_backorders',
		'_thumbnail_id',
		VariationGalleries::META,
	];

	private const WATCHED_META = '/^(attribute_|_price$|_stock|_manage_stock$|_backorders$|_virtual$|_thumbnail_id$|_product_image_gallery$|_product_attributes$)/';

	public function register(): void {
		// Prices and stock are often written as meta alone, without a save of the product.
		foreach ( [ 'added_post_meta', 'updated_post_meta', 'deleted_post_meta' ] as $hook ) {
			add_action(
				$hook,
				fn( mixed $meta_id, mixed $id, mixed $key ) =>
					preg_match( self::WATCHED_META, (string) $key ) && $this->forget( (int) $id ),
				10,
				3
			);
		}
		foreach ( [ 'added_term_relationship', 'deleted_term_relationships' ] as $hook ) {
			add_action(
				$hook,
				fn( mixed $id, mixed $terms, mixed $taxonomy ) =>
					'product_shipping_class' === $taxonomy && $this->forget( $id ),
				10,
				3
			);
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
			// Product types from plugins can have variations too, so rule out only those that cannot.
			'product' => has_term( [ 'simple', 'external', 'grouped' ], 'product_type', $post ) ? 0 : $post->ID,
			'product_variation' => $post->post_parent,
			default => 0,
		};
		if ( $id ) {
			delete_transient( "vitrin_variations_$id" );
			delete_transient( self::summary_name( $id ) );
			delete_transient( ShippingKinds::transient( $id ) );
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
		$table = $this->whole_table( $id );
		if ( 'yes' === get_option( 'woocommerce_hide_out_of_stock_items' ) ) {
			$table['rows'] = array_values(
				array_filter( $table['rows'], static fn( array $row ): bool => 0 !== $row[1] )
			);
		}
		return $table;
	}

	/**
	 * A summary of the table for cards and first paints. It is cached separately, so that a grid need not load whole
	 * tables.
	 *
	 * @return Values By field and value. The value `''` stands for "any".
	 */
	public function summary( int $id ): array {
		return self::stored_summary( $id )
			?? self::keep( self::summary_name( $id ), TableRows::summarise( $this->whole_table( $id ) ) );
	}

	/**
	 * Makes the summaries that a list lacks, with one query for all of them.
	 *
	 * @param list<int> $ids Of products.
	 * @return list<int> The variations that it read.
	 */
	public static function prepare_summaries( array $ids ): array {
		$lacks = static fn( int $id ): bool => self::fields( $id ) && null === self::stored_summary( $id );
		$read  = [];
		foreach ( VariationRows::read(
			array_values( array_filter( $ids, $lacks ) ),
			self::META
		) ?? [] as $id => $metas ) {
			self::keep( self::summary_name( $id ), TableRows::summarise( self::tabulate( $id, $metas ) ) );
			array_push( $read, ...array_keys( $metas ) );
		}
		return $read;
	}

	/** @return Values|null Null if it is not cached. */
	public static function stored_summary( int $id ): ?array {
		$summary = get_transient( self::summary_name( $id ) );
		return VariationShapes::is_summary( $summary, self::fields( $id ) ) ? $summary : null;
	}

	/**
	 * The first variation that fits and is offered, as in WooCommerce.
	 *
	 * @param array<string, string> $choice A value for every field.
	 */
	public function find( WC_Product $product, array $choice ): int {
		$table = $this->table( $product->get_id() );
		$id    = TableRows::first_in( $table, $choice );
		while (
			$id && VariationAvailability::is_filtered( $product ) && ! VariationAvailability::variation( $product, $id )
		) {
			$table['rows'] = array_values(
				array_filter( $table['rows'], static fn( array $row ): bool => $row[0] !== $id )
			);
			$id            = TableRows::first_in( $table, $choice );
		}
		return $id;
	}

	/** @return Table With the sold-out variations, also in a shop that hides them. */
	public function whole_table( int $id ): array {
		$table = get_transient( "vitrin_variations_$id" );
		if ( VariationShapes::is_table( $table, self::fields( $id ) ) ) {
			return $table;
		}
		return self::keep(
			"vitrin_variations_$id",
			self::tabulate( $id, VariationRows::read( [ $id ], self::META )[ $id ] ?? [] )
		);
	}

	/**
	 * @template T of array
	 * @param T $value
	 * @return T
	 */
	private static function keep( string $name, array $value ): array {
		// A failed query looks like a product without variations, which must not be cached.
		if ( '' === $GLOBALS['wpdb']->last_error ) {
			// It expires in case an importer writes by SQL, which fires no hook.
			set_transient( $name, $value, DAY_IN_SECONDS );
		}
		return $value;
	}

	/** @return list<string> Of the attributes that the product varies by. */
	private static function fields( int $id ): array {
		$fields = [];
		foreach ( (array) get_post_meta( $id, '_product_attributes', true ) as $attribute ) {
			$name = is_array( $attribute ) && ! empty( $attribute['is_variation'] ) ? $attribute['name'] ?? null : null;
			if ( is_string( $name ) && ( empty( $attribute['is_taxonomy'] ) || taxonomy_exists( $name ) ) ) {
				$fields[] = wc_variation_attribute_name( $name );
			}
		}
		return array_values( array_unique( $fields ) );
	}

	/**
	 * @param array<int, array<string, string>> $metas By variation.
	 * @return Table
	 */
	private static function tabulate( int $id, array $metas ): array {
		$values = array_fill_keys( self::fields( $id ), [] );
		$rows   = [];
		foreach ( $metas as $variation_id => $meta ) {
			if ( '' === ( $meta['_price'] ?? '' ) ) {
				continue;
			}
			$row = [ $variation_id, self::stock( $meta ), (int) ( $meta['_thumbnail_id'] ?? 0 ) ];
			foreach ( $values as $field => $known ) {
				$value = $meta[ $field ] ?? '';
				$index = '' === $value ? self::ANY : array_search( $value, $known, true );
				$row[] = false === $index ? array_push( $values[ $field ], $value ) - 1 : $index;
			}
			$rows[] = $row;
		}
		return VariationGalleries::add_to( compact( 'values', 'rows' ), $metas );
	}

	/** @param array<string, string> $meta */
	private static function stock( array $meta ): int {
		if ( 'outofstock' === ( $meta['_stock_status'] ?? '' ) ) {
			return 0;
		}
		$is_limited = 'yes' === ( $meta['_manage_stock'] ?? '' ) && 'no' === ( $meta['_backorders'] ?? 'no' );
		$left       = (int) ( $meta['_stock'] ?? 0 );
		return $is_limited && $left > 0 ? $left : self::PLENTY;
	}
}
