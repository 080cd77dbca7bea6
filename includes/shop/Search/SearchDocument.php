<?php
declare(strict_types=1);

namespace Vitrin\Search;

use Vitrin\Indexing\ProductRecord;

/**
 * What the index of one language holds of one product.
 *
 * @internal
 */
final class SearchDocument {
	/** A title adds up to 10 for being short, since more of it then matches. */
	public const TITLE = 100;

	/** Of the texts other than the title, only so many pairs of words are noted. */
	private const MOST_PAIRS = 40;

	/** @var array<string, int> Each term with its detail: a word's weight, or a SKU's variation. */
	public array $terms = [];

	/** @var array<int|string, true> The words of its name, terms, attributes and custom fields. */
	public array $names = [];

	/** @var array<int|string, true> The words of its descriptions. */
	public array $descriptions = [];

	/**
	 * @param array<int|string, string> $translations By text. One without a translation is shown, and found, as it is.
	 */
	public function __construct( ProductRecord $record, ProductTexts $texts, array $translations ) {
		$normal = static fn( string $text ): string =>
			Measures::joined( Words::normal( $translations[ $text ] ?? $text ) );

		$title = $normal( $texts->title );
		$words = $this->add( $title, self::TITLE + max( 0, 11 - count( Words::in( $title ) ) ) );

		$this->terms += array_fill_keys( [ SearchKeys::title( $title ), ...SearchKeys::pairs( $words, true ) ], 0 );

		$pairs = [];
		foreach ( $texts->others as [ $text, $weight ] ) {
			$words = $this->add( $normal( $text ), $weight );
			$room  = self::MOST_PAIRS - count( $pairs );
			array_push( $pairs, ...SearchKeys::pairs( array_slice( $words, 0, $room + 1 ), false ) );
		}
		$this->terms += array_fill_keys( $pairs, 0 );

		foreach ( $texts->values as $value ) {
			$this->terms += array_fill_keys(
				array_map( SearchKeys::value( ... ), Words::of_value( $normal( $value ) ) ),
				0
			);
		}
		foreach ( $record->terms['product_cat'] ?? [] as $term ) {
			$this->terms[ SearchKeys::category( $term['id'] ) ] = 0;
		}
		foreach ( [ 0 => $record->meta ] + $record->variations as $variation_id => $meta ) {
			foreach ( [ '_sku', '_global_unique_id' ] as $key ) {
				$code = Words::squeezed( Words::normal( $meta[ $key ] ?? '' ) );
				if ( '' !== $code ) {
					$this->terms[ SearchKeys::sku( $code ) ] ??= $variation_id;
				}
			}
		}
	}

	/** @return list<string> The text's words, in order. */
	private function add( string $normal, int $weight ): array {
		// "T-Shirt" is also the word "tshirt".
		preg_match_all( '/\pL++(?:[-‐\'’&.]\pL++)+/u', $normal, $joined );

		$words = Words::in( $normal );
		$all   = [ ...$words, ...array_map( Words::squeezed( ... ), $joined[0] ) ];
		foreach ( (array) preg_grep( '/^\d/', $words ) as $measure ) {
			array_push( $all, ...Measures::parts( $measure ) );
		}

		$vocabulary = $weight > ProductTexts::EXCERPT ? 'names' : 'descriptions';
		foreach ( array_unique( $all ) as $word ) {
			$is_run = strlen( $word ) > 2 && ord( $word[0] ) > 0xDF && Words::is_unspaced( $word );
			foreach ( $is_run ? [ ...Words::pairs( $word ), ...mb_str_split( $word ) ] : [ $word ] as $each ) {
				$term                 = SearchKeys::word( $each );
				$this->terms[ $term ] = max( $weight, $this->terms[ $term ] ?? 0 );
			}
			if ( ! $is_run ) {
				$this->{$vocabulary}[ $word ] = true;
			}
		}
		return $words;
	}
}
