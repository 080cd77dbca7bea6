<?php
declare(strict_types=1);

namespace Vitrin\Search;

use Vitrin\Indexing\ProductRecord;
use Vitrin\Markup\PlainText;

/**
 * What the index holds of one product.
 *
 * @internal
 */
final class SearchDocument {
	/** A title adds up to 10 for being short, since more of it then matches. */
	private const TITLE = 100;

	private const TAXONOMIES = [
		'product_brand' => 60,
		'product_cat'   => 50,
		'product_tag'   => 40,
	];
	private const ATTRIBUTE  = 35;
	private const EXCERPT    = 15;

	/** Of the short description, in characters. */
	private const EXCERPT_LENGTH = 1000;

	/**
	 * Each term with its detail: a word's weight, or a SKU's variation. Empty for a product that no search may find.
	 *
	 * @var array<string, int>
	 */
	public array $terms = [];

	/** @var array<int|string, true> Those that a query may match by a part, or with a typo. */
	public array $words = [];

	public function __construct( ProductRecord $record ) {
		if ( ! $record->is_listed_in( 'search' ) ) {
			return;
		}

		$title = Words::normal( PlainText::title( $record->post['title'] ) );
		$this->add( $title, self::TITLE + max( 0, 11 - count( Words::in( $title ) ) ) );
		$this->terms[ SearchKeys::title( Words::fold( Words::squeezed( $title ) ) ) ] = 0;

		$this->add_terms( $record );
		$this->add_attributes( $record );
		$this->add_html(
			mb_substr(
				wp_strip_all_tags( strip_shortcodes( str_replace( '<', ' <', $record->post['excerpt'] ) ) ),
				0,
				self::EXCERPT_LENGTH
			),
			self::EXCERPT
		);

		foreach ( [ 0 => $record->meta ] + $record->variations as $variation_id => $meta ) {
			foreach ( [ '_sku', '_global_unique_id' ] as $key ) {
				$code = Words::squeezed( Words::normal( $meta[ $key ] ?? '' ) );
				if ( '' !== $code ) {
					$this->terms[ SearchKeys::sku( $code ) ] ??= $variation_id;
				}
			}
		}
	}

	private function add_terms( ProductRecord $record ): void {
		foreach ( self::TAXONOMIES as $taxonomy => $weight ) {
			foreach ( $record->terms[ $taxonomy ] ?? [] as $term ) {
				$this->add_html( $term['name'], $weight );
			}
		}

		foreach ( $record->terms['product_cat'] ?? [] as $term ) {
			$this->terms[ SearchKeys::category( $term['id'] ) ] = 0;
		}
		foreach ( $record->ancestors['product_cat'] ?? [] as $term ) {
			$this->add_html( $term['name'], self::ATTRIBUTE );
		}
	}

	/** Skips attributes that are neither visible nor used for variations, which may be the shop's private notes. */
	private function add_attributes( ProductRecord $record ): void {
		foreach ( $record->attributes() as $attribute ) {
			if ( ! empty( $attribute['is_visible'] ) || ! empty( $attribute['is_variation'] ) ) {
				$values = empty( $attribute['is_taxonomy'] )
					? [ $attribute['value'] ?? '' ]
					: array_column( $record->terms[ $attribute['name'] ] ?? [], 'name' );
				$this->add_html( implode( ' ', $values ), self::ATTRIBUTE );
			}
		}
	}

	private function add_html( string $text, int $weight ): void {
		$this->add( Words::normal( PlainText::title( $text ) ), $weight );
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
