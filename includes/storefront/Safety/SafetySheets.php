<?php
declare(strict_types=1);

namespace Vitrin\Safety;

use Vitrin\Languages\Languages;

/**
 * Puts a product's safety information together. Each part comes from the nearest place that has it: the product, its
 * brand, the brand's parents. At each, ours goes before Germanized's and a translation before its original.
 *
 * @internal
 */
final class SafetySheets {
	public const BRANDS = 'product_brand';

	public static function of_product( int $id ): SafetySheet {
		return SafetySheet::stored( 'post', $id )->over( self::inherited( $id ) );
	}

	/** What applies while the product's own fields are empty. */
	public static function inherited( int $id ): SafetySheet {
		$original = Languages::of_posts( 'product' )?->post_in( $id, self::first_language() ) ?? $id;

		return self::first_of(
			[
				GermanizedSheets::of_product( $id ),
				...$original === $id ? [] : [ SafetySheet::stored( 'post', $original ) ],
				...array_map( self::of_brand( ... ), self::brands( $id ) ),
			]
		);
	}

	public static function of_brand( int $id ): SafetySheet {
		return SafetySheet::stored( 'term', $id )->over( self::above_brand( $id ) );
	}

	/** What applies while the brand's own fields are empty. */
	public static function above_brand( int $id ): SafetySheet {
		$sheets = [];
		foreach ( [ $id, ...get_ancestors( $id, self::BRANDS, 'taxonomy' ) ] as $each ) {
			$original = Languages::of_posts()?->term_in( $each, self::BRANDS, self::first_language() ) ?? $each;
			foreach ( array_diff( array_unique( [ $each, $original ] ), [ $id ] ) as $other ) {
				$sheets[] = SafetySheet::stored( 'term', $other );
			}
			$sheets[] = GermanizedSheets::of_brand( $each );
		}
		return self::first_of( $sheets );
	}

	/** What Germanized has for a product, by itself. */
	public static function of_germanized( int $id ): SafetySheet {
		return self::first_of(
			[
				GermanizedSheets::of_product( $id ),
				...array_map( GermanizedSheets::of_brand( ... ), self::brands( $id ) ),
			]
		);
	}

	/** @return list<int> A product's brands, less those that are only parents of another. */
	public static function brands( int $id ): array {
		$terms = get_the_terms( $id, self::BRANDS );

		return self::without_parents( is_array( $terms ) ? array_column( $terms, 'term_id' ) : [] );
	}

	/**
	 * @param array<int> $ids Of brands.
	 * @return list<int>
	 */
	public static function without_parents( array $ids ): array {
		$parents = array_map( static fn( int $each ): array => get_ancestors( $each, self::BRANDS, 'taxonomy' ), $ids );

		return array_values( array_diff( $ids, ...$parents ) );
	}

	/** @param list<SafetySheet> $sheets */
	private static function first_of( array $sheets ): SafetySheet {
		return array_reduce(
			$sheets,
			static fn( SafetySheet $near, SafetySheet $far ): SafetySheet => $near->over( $far ),
			new SafetySheet()
		);
	}

	private static function first_language(): string {
		return (string) array_key_first( Languages::plugin()?->locales() ?? [] );
	}
}
