<?php
declare(strict_types=1);

namespace Vitrin\Filters;

use Vitrin\Languages\Languages;
use Vitrin\Markup\PlainText;
use WP_Term;
use WP_Term_Query;

/**
 * The order, parents and names of some terms. Of thousands, it makes objects only of those that are asked for.
 *
 * @internal
 */
final class TermOutline {
	/** Up to this many are loaded whole, which WordPress caches. */
	private const FEW = 150;

	/** @var array<int, string> By ID, in the order that the shop has given them. */
	private array $names = [];

	/** @var array<int, int> */
	private array $parents = [];

	/** @var array<int, list<int>> */
	private array $children = [];

	/** @var array<int, WP_Term>|null */
	private readonly ?array $loaded;

	/** @param list<int> $ids */
	public function __construct( private readonly string $taxonomy, array $ids, bool $is_tree ) {
		$this->loaded = count( $ids ) <= self::FEW ? $this->query( $ids ) : null;

		foreach ( $this->loaded ?? $this->rows( $ids ) as $row ) {
			$id     = (int) $row->term_id;
			$parent = $is_tree ? (int) $row->parent : 0;

			$this->names[ $id ]          = $row->name;
			$this->parents[ $id ]        = $parent;
			$this->children[ $parent ][] = $id;
		}
	}

	/** @return list<int> */
	public function children( int $parent ): array {
		return $this->children[ $parent ] ?? [];
	}

	/** @return list<int> Each parent comes before its children. */
	public function descendants( int $parent ): array {
		$ids = [];
		foreach ( $this->children( $parent ) as $id ) {
			array_push( $ids, $id, ...$this->descendants( $id ) );
		}
		return $ids;
	}

	public function parent( int $id ): int {
		return $this->parents[ $id ] ?? 0;
	}

	public function name( int $id ): string {
		return PlainText::title( $this->names[ $id ] ?? '' );
	}

	/**
	 * @param list<int> $ids
	 * @return list<int> Those whose names have every word, whatever its case and accents.
	 */
	public function search( array $ids, string $text ): array {
		$fold  = static fn( string $name ): string => mb_strtolower( remove_accents( $name, 'en_US' ) );
		$words = array_filter( explode( ' ', $fold( $text ) ), static fn( string $word ): bool => '' !== $word );

		$names   = Languages::texts( array_map( PlainText::title( ... ), $this->names ) );
		$has_all = static function ( int $id ) use ( $fold, $words, $names ): bool {
			$name = $fold( $names[ $id ] );
			return ! array_filter( $words, static fn( string $word ): bool => ! str_contains( $name, $word ) );
		};
		return array_values( array_filter( $ids, $has_all ) );
	}

	/**
	 * @param list<int> $ids
	 * @return array<int, WP_Term> By ID, less those that a plugin hides.
	 */
	public function terms( array $ids ): array {
		return $this->loaded ?? $this->query( $ids );
	}

	/**
	 * @param list<int> $ids
	 * @return array<int, WP_Term>
	 */
	private function query( array $ids ): array {
		$terms = $ids ? get_terms( $this->arguments( $ids ) ) : [];
		return array_column( is_array( $terms ) ? $terms : [], null, 'term_id' );
	}

	/**
	 * WordPress makes an object of every term that it finds, even when it is asked for IDs. So we let it write the
	 * query, with WooCommerce's order and other plugins' conditions, and run that ourselves.
	 *
	 * @param list<int> $ids
	 * @return list<object{term_id: string, parent: string, name: string}>
	 */
	private function rows( array $ids ): array {
		global $wpdb;

		$query  = new WP_Term_Query();
		$skip   = static fn( mixed $terms, WP_Term_Query $asked ): mixed => $asked === $query ? [] : $terms;
		$fields = static fn( array $clauses, mixed $taxonomies, array $args ): array => isset( $args['vitrin_outline'] )
			? [ 'fields' => 't.term_id, tt.parent, t.name' ] + $clauses
			: $clauses;

		add_filter( 'terms_clauses', $fields, PHP_INT_MAX, 3 );
		add_filter( 'terms_pre_query', $skip, PHP_INT_MAX, 2 );
		try {
			$query->query( [ 'vitrin_outline' => true ] + $this->arguments( $ids ) );
		} finally {
			remove_filter( 'terms_clauses', $fields, PHP_INT_MAX );
			remove_filter( 'terms_pre_query', $skip, PHP_INT_MAX );
		}
		// A plugin's join may repeat a term.
		// phpcs:ignore WordPress.DB.PreparedSQL -- WordPress has prepared it.
		return array_values( array_column( $wpdb->get_results( $query->request ), null, 'term_id' ) );
	}

	/**
	 * @param list<int> $ids
	 * @return array{taxonomy: list<string>, include: list<int>, hide_empty: false}
	 */
	private function arguments( array $ids ): array {
		return [
			'taxonomy'   => [ $this->taxonomy ],
			'include'    => $ids,
			'hide_empty' => false,
		];
	}
}
