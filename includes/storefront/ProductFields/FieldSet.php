<?php
declare(strict_types=1);

namespace Vitrin\ProductFields;

use Closure;
use WC_Product;

/**
 * The fields that a subject adds to products or to brands.
 *
 * @internal
 */
final class FieldSet {
	/** @var array<string, Field>|null */
	private ?array $fields = null;

	/** @param Closure(): list<Field> $make Called late, since labels cannot be translated while plugins load. */
	public function __construct( private readonly Closure $make, public readonly bool $on_variations = false ) {}

	/** @return array<string, Field> By key. */
	public function all(): array {
		return $this->fields ??= array_column( ( $this->make )(), null, 'key' );
	}

	/**
	 * @param array<mixed> $given By key. A field that is missing or null is left as it is.
	 * @return array{array<string, string>, list<string>} The good values by meta key, and why the others are refused.
	 */
	public function read( array $given ): array {
		$values   = [];
		$refusals = [];
		foreach ( $this->all() as $key => $field ) {
			try {
				$values += isset( $given[ $key ] ) ? [ $field->meta => $field->clean( $given[ $key ] ) ] : [];
			} catch ( Refusal $refusal ) {
				$refusals[] = $refusal->getMessage();
			}
		}
		return [ $values, $refusals ];
	}

	/**
	 * Sets the good values, for the product's next save.
	 *
	 * @param array<mixed> $given As for `read()`.
	 * @return list<string> Why the others are refused.
	 */
	public function apply( WC_Product $product, array $given ): array {
		[ $values, $refusals ] = $this->read( $given );
		if ( $product->is_type( 'variation' ) && ! $this->on_variations ) {
			return [ ...$refusals, ...$this->misplaced( $values, $product->get_parent_id() ) ];
		}
		foreach ( $values as $meta => $value ) {
			'' === $value ? $product->delete_meta_data( $meta ) : $product->update_meta_data( $meta, $value );
		}
		return $refusals;
	}

	/**
	 * Stores the good values.
	 *
	 * @param array<mixed> $given As for `read()`.
	 * @return list<string> Why the others are refused.
	 */
	public function save_term( int $id, array $given ): array {
		[ $values, $refusals ] = $this->read( $given );
		self::store_in_term( $id, $values );

		return $refusals;
	}

	/** @param array<string, string> $values From `read()`. */
	public static function store_in_term( int $id, array $values ): void {
		foreach ( $values as $meta => $value ) {
			'' === $value ? delete_term_meta( $id, $meta ) : update_term_meta( $id, $meta, wp_slash( $value ) );
		}
	}

	/**
	 * @param array<string, mixed> $row  With the columns that the owner has chosen to export.
	 * @param 'post'|'term'        $type
	 * @return array<string, mixed>
	 */
	public function fill_csv_row( array $row, string $type, int $id ): array {
		foreach ( array_intersect_key( $this->all(), $row ) as $key => $field ) {
			$row[ $key ] = $field->for_csv( $field->stored( $type, $id ) );
		}
		return $row;
	}

	/**
	 * @param 'post'|'term' $type
	 * @return array<string, string|list<int>> What a product or brand has of its own, by key.
	 */
	public function for_rest( string $type, int $id ): array {
		return array_map( static fn( Field $field ) => $field->for_rest( $field->stored( $type, $id ) ), $this->all() );
	}

	/** @return array<string, array<string, mixed>> */
	public function schema(): array {
		return array_map( static fn( Field $field ): array => $field->schema(), $this->all() );
	}

	/**
	 * A spreadsheet often repeats a product's values on its variations' rows, which is harmless. Others would be lost.
	 *
	 * @param array<string, string> $values Of a variation, by meta key.
	 * @return list<string>
	 */
	private function misplaced( array $values, int $parent_id ): array {
		$refusals = [];
		foreach ( $this->all() as $field ) {
			if ( ! in_array( $values[ $field->meta ] ?? '', [ '', $field->stored( 'post', $parent_id ) ], true ) ) {
				/* translators: %s: a field's name. */
				$refusal    = __( '%s: This belongs to the product, not to a variation.', 'vitrin' );
				$refusals[] = sprintf( $refusal, $field->label );
			}
		}
		return $refusals;
	}
}
