<?php
declare(strict_types=1);

namespace Vitrin\Catalog;

use Vitrin\Indexing\NumberMeta;
use Vitrin\Markup\PlainText;

/**
 * What a list can be filtered by as a range, beside the price.
 *
 * @internal
 */
final class NumberFields {
	/** @return list<string> The measures, the owner's custom fields, and the taxonomy of each attribute. */
	public static function all(): array {
		return [
			...array_map( 'strval', array_keys( NumberMeta::keys() ) ),
			...array_values( wc_get_attribute_taxonomy_names() ),
		];
	}

	public static function is_attribute( string $name ): bool {
		return str_starts_with( $name, 'pa_' );
	}

	/**
	 * @return array<int, float> By term ID, for the terms of an attribute whose names are numbers, such as "120 cm".
	 */
	public static function of_terms( string $taxonomy ): array {
		$names = get_terms(
			[
				'taxonomy'   => $taxonomy,
				'fields'     => 'id=>name',
				'hide_empty' => false,
			]
		);
		$parse = static fn( string $name ): ?float => NumberMeta::parse( PlainText::title( $name ) );

		return array_filter( array_map( $parse, is_array( $names ) ? $names : [] ), 'is_float' );
	}

	/** @return list<int> An attribute's terms from one value up to and with another. */
	public static function terms_between( string $taxonomy, ?float $min, ?float $max ): array {
		$is_inside = static fn( float $value ): bool => $value >= ( $min ?? -INF ) && $value <= ( $max ?? INF );
		return array_keys( array_filter( self::of_terms( $taxonomy ), $is_inside ) );
	}
}
