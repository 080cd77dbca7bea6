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
	private const TITLE = 100;

	/** @var array<string, int> Each term with its detail: a word's weight, or a SKU's variation. */
	public array $terms = [];

	/** @var array<int|string, true> Those that a query may match by a part, or with a typo. */
	public array $words = [];

	/** @param array<int|string, string> $translations By text. One without a translation is shown, and found, as it is. */
	public function __construct( ProductRecord $record, ProductTexts $texts, array $translations ) {
		$title = Words::normal( $translations[ $texts->title ] ?? $texts->title );
		$this->add( $title, self::TITLE + max( 0, 11 - count( Words::in( $title ) ) ) );
		$this->terms[ SearchKeys::title( Words::fold( Words::squeezed( $title ) ) ) ] = 0;

		foreach ( $texts->others as [ $text, $weight ] ) {
			$this->add( Words::normal( $translations[ $text ] ?? $text ), $weight );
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

	private function add( string $normal, int $weight ): void {
		// "T-Shirt" is also the word "tshirt".
		preg_match_all( '/\pL++(?:[-‐\'’&.]\pL++)+/u', $normal, $joined );

		foreach ( [ ...Words::in( $normal ), ...array_map( Words::squeezed( ... ), $joined[0] ) ] as $word ) {
			$is_run = strlen( $word ) > 2 && Words::is_unspaced( $word );
			foreach ( $is_run ? [ ...Words::pairs( $word ), ...mb_str_split( $word ) ] : [ $word ] as $each ) {
				$term                 = SearchKeys::word( $each );
				$this->terms[ $term ] = max( $weight, $this->terms[ $term ] ?? 0 );
			}
			if ( ! $is_run ) {
				$this->words[ $word ] = true;
			}
		}
	}
}
