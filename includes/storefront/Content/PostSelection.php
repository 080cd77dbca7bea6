<?php
declare(strict_types=1);

namespace Vitrin\Content;

use Vitrin\Blocks\BlockAttributes;
use Vitrin\Catalog\Selection;
use WP_Query;
use WP_Term;

/**
 * Which posts or portfolio items a list has.
 *
 * @internal
 */
final class PostSelection {
	private const TAXONOMIES = [
		'post'          => 'category',
		Portfolio::TYPE => Portfolio::TAXONOMY,
	];

	/**
	 * @param key-of<self::TAXONOMIES> $type
	 * @param array<string, mixed>     $args What narrows it, for WP_Query.
	 */
	private function __construct(
		public readonly string $type,
		private readonly array $args,
		public readonly int $size,
		public readonly bool $is_archive = false,
	) {}

	public static function from_attributes( BlockAttributes $attributes ): self {
		$type = $attributes->choice( 'postType', array_keys( self::TAXONOMIES ) );
		$main = $GLOBALS['wp_the_query'];

		if ( $attributes->flag( 'inherit' ) && ( $main->is_home() || $main->is_archive() || $main->is_search() ) ) {
			$is_portfolio = $main->is_post_type_archive( Portfolio::TYPE ) || $main->is_tax( Portfolio::TAXONOMY );
			// Use the main query's page size, or WordPress's page links would lead past the end.
			return new self(
				$is_portfolio ? Portfolio::TYPE : ( $main->is_search() ? $type : 'post' ),
				array_diff_key( $main->query, array_flip( [ 'pagename', 'page_id', 'page' ] ) ),
				max( 1, (int) $main->get( 'posts_per_page' ) ),
				true
			);
		}

		$selection = new self(
			$type,
			[ 's' => wp_slash( mb_substr( $attributes->text( 'keyword' ), 0, 200 ) ) ],
			$attributes->number( 'perPage', 6, 1, Selection::LIMIT )
		);
		return $selection->within( $attributes->ids( 'termIds', Selection::LIMIT ) );
	}

	public function taxonomy(): string {
		return self::TAXONOMIES[ $this->type ];
	}

	/** @param list<int> $term_ids */
	public function within( array $term_ids ): self {
		$clause = [
			'taxonomy' => $this->taxonomy(),
			'terms'    => $term_ids,
		];
		return $term_ids
			? new self(
				$this->type,
				[ 'tax_query' => [ ...$this->args['tax_query'] ?? [], $clause ] ] + $this->args,
				$this->size
			)
			: $this;
	}

	/** @return array{list<int>, int} A page's IDs, and the total unless the page is empty. */
	public function page( int $number ): array {
		return $this->find( $this->size, $number );
	}

	/** @return list<WP_Term> The categories that the whole list has, not only its first page. */
	public function categories(): array {
		$ids   = array_filter(
			array_diff_key(
				$this->args,
				[
					'paged'     => true,
					'post_type' => true,
				]
			)
		) ? $this->find( -1, 1 )[0] : null;
		$terms = [] === $ids ? [] : get_terms(
			[
				'taxonomy' => $this->taxonomy(),
				'number'   => Selection::LIMIT,
			] + ( $ids ? [ 'object_ids' => $ids ] : [] )
		);
		return is_array( $terms ) ? array_values( array_column( $terms, null, 'term_id' ) ) : [];
	}

	/** @return array{list<int>, int} */
	private function find( int $size, int $number ): array {
		if ( ! post_type_exists( $this->type ) ) {
			return [ [], 0 ];
		}

		$query = new WP_Query(
			[
				'post_type'           => $this->type,
				'post_status'         => 'publish',
				'has_password'        => false,
				// WordPress would show a sticky post first, and again in its place.
				'ignore_sticky_posts' => true,
				'orderby'             => [
					'date' => 'DESC',
					'ID'   => 'DESC',
				],
				'posts_per_page'      => $size,
				'paged'               => $number,
				'fields'              => 'ids',
			] + $this->args
		);
		return [ array_values( array_filter( (array) $query->posts, 'is_int' ) ), $query->found_posts ];
	}
}
