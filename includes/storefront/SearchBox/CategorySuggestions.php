<?php
declare(strict_types=1);

namespace Vitrin\SearchBox;

use Vitrin\Catalog\Catalog;
use Vitrin\Languages\Languages;
use Vitrin\Markup\PlainText;

/**
 * The categories whose names have every word of a search.
 *
 * @phpstan-import-type Link from Suggestions
 * @phpstan-type Entry array{id: int, value: string, url: string, count: int}
 *
 * @internal
 */
final class CategorySuggestions {
	private const SHOWN = 3;

	public function __construct( private readonly Catalog $catalog ) {}

	/** @return list<Link> */
	public function to( Marks $marks ): array {
		return self::pick( $this->entries( $marks ), $marks );
	}

	/**
	 * @param list<Entry> $entries
	 * @return list<Link> Those with most products first.
	 */
	public static function pick( array $entries, Marks $marks ): array {
		$found = array_filter( $entries, static fn( array $entry ): bool => $marks->cover( $entry['value'] ) );
		usort(
			$found,
			static fn( array $a, array $b ): int => [ $b['count'], $a['id'] ] <=> [ $a['count'], $b['id'] ]
		);

		return array_map( $marks->link( ... ), array_slice( $found, 0, self::SHOWN ) );
	}

	/**
	 * @param Marks|null $marks Null for all.
	 * @return list<Entry> Those that have products to show.
	 */
	public function entries( ?Marks $marks ): array {
		global $wpdb;

		// Names only: `get_terms()` would make an object of every category.
		$names = array_column(
			$wpdb->get_results( "SELECT t.term_id, t.name FROM $wpdb->terms t INNER JOIN $wpdb->term_taxonomy tt ON tt.term_id = t.term_id WHERE tt.taxonomy = 'product_cat'" ),
			'name',
			'term_id'
		);
		$names = Languages::texts( array_map( PlainText::title( ... ), $names ) );
		$ids   = array_keys( $marks ? array_filter( $names, $marks->cover( ... ) ) : $names );
		$terms = $ids ? get_terms(
			[
				'taxonomy'   => 'product_cat',
				'include'    => $ids,
				'hide_empty' => false,
			]
		) : [];

		$entries = [];
		foreach ( $this->catalog->with_products( is_array( $terms ) ? $terms : [] ) as $term ) {
			$url       = get_term_link( $term );
			$entries[] = [
				'id'    => $term->term_id,
				'value' => $names[ $term->term_id ],
				'url'   => is_string( $url ) ? $url : '',
				'count' => $term->count,
			];
		}
		return $entries;
	}
}
