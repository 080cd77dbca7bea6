<?php
declare(strict_types=1);

namespace Vitrin\Search;

use Vitrin\Catalog\Record;
use Vitrin\Markup\PlainText;

/** What the index holds of one product. */
final class Document {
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

	/** @var array<string, int> Each term with its detail: a word's weight, or a SKU's variation. Empty for a product that no search may find. */
	public array $terms = [];

	/** @var array<int|string, true> Those that a query may match by a part, or with a typo. */
	public array $words = [];

	public function __construct( Record $record ) {
		$visibility = array_column( $record->terms['product_visibility'] ?? [], 'slug' );
		if ( ! $record->is_public || in_array( 'exclude-from-search', $visibility, true ) ) {
			return;
		}

		$title = Words::normal( PlainText::title( $record->title ) );
		$this->add( $title, self::TITLE + max( 0, 11 - count( Words::in( $title ) ) ) );
		$this->terms[ Terms::title( Words::fold( Words::squeezed( $title ) ) ) ] = 0;

		$this->add_terms( $record );
		$this->add_attributes( $record );
		$this->add_html( mb_substr( wp_strip_all_tags( strip_shortcodes( str_replace( '<', ' <', $record->excerpt ) ) ), 0, self::EXCERPT_LENGTH ), self::EXCERPT );

		foreach ( [ 0 => $record->meta ] + $record->variations as $variation_id => $meta ) {
			foreach ( [ '_sku', '_global_unique_id' ] as $key ) {
				$code = Words::squeezed( Words::normal( $meta[ $key ] ?? '' ) );
				if ( '' !== $code ) {
					$this->terms[ Terms::sku( $code ) ] ??= $variation_id;
				}
			}
		}
		if ( 'outofstock' === ( $record->meta['_stock_status'] ?? '' ) ) {
			$this->terms[ Terms::SOLD_OUT ] = 0;
		}
	}

	private function add_terms( Record $record ): void {
		foreach ( self::TAXONOMIES as $taxonomy => $weight ) {
			foreach ( $record->terms[ $taxonomy ] ?? [] as $term ) {
				$this->add_html( $term['name'], $weight );
			}
		}

		foreach ( $record->terms['product_cat'] ?? [] as $term ) {
			$this->terms[ Terms::category( $term['id'] ) ] = 0;
			foreach ( get_ancestors( $term['id'], 'product_cat', 'taxonomy' ) as $ancestor_id ) {
				$this->add_html( get_term( $ancestor_id )->name ?? '', self::ATTRIBUTE );
			}
		}
	}

	/** One that is neither shown nor chosen from may be the shop's own note. */
	private function add_attributes( Record $record ): void {
		foreach ( $record->attributes() as $attribute ) {
			if ( ! empty( $attribute['is_visible'] ) || ! empty( $attribute['is_variation'] ) ) {
				$values = empty( $attribute['is_taxonomy'] ) ? [ $attribute['value'] ?? '' ] : array_column( $record->terms[ $attribute['name'] ] ?? [], 'name' );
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
				$term                 = Terms::word( $each );
				$this->terms[ $term ] = max( $weight, $this->terms[ $term ] ?? 0 );
			}
			if ( ! $is_run ) {
				$this->words[ $word ] = true;
			}
		}
	}
}
