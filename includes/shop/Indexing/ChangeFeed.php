<?php
declare(strict_types=1);

namespace Vitrin\Indexing;

use Vitrin\Network\Sites;
use Vitrin\Pricing\PriceHistory;
use WP_Post;
use WP_Term;

/**
 * Notices every change to a product, however it is made. The product joins the queue in the database at once, so
 * a process that is killed loses nothing, and is indexed when the request ends: once, for the many writes of a save.
 *
 * @internal
 */
final class ChangeFeed {
	/** An action: there is, or may soon be, more in the queue than this request will do. */
	public const BUSY = 'vitrin_catalog_busy';

	public const BATCH = 200;

	/** Of a changed term's products, more than this are left to the background. */
	private const MOST_AT_ONCE = 1000;

	/** @var array<int, true> */
	private array $changed = [];

	/**
	 * For a term that is being changed: how it was, and its products if it is to go.
	 *
	 * @var array<int, array{string, list<int>}>
	 */
	private array $terms = [];

	public function __construct(
		private readonly DocumentTable $documents,
		private readonly DocumentWriter $writer,
		private readonly IndexState $state,
	) {}

	public function register(): void {
		// Prices and stock are often written as meta alone, without a save of the product.
		foreach ( [ 'added_post_meta', 'updated_post_meta', 'deleted_post_meta' ] as $hook ) {
			add_action( $hook, [ $this, 'notice_meta' ], 10, 3 );
		}
		// WooCommerce writes an order's sales and stock by SQL.
		$hooks = [
			'added_term_relationship',
			'deleted_term_relationships',
			'woocommerce_updated_product_sales',
			'woocommerce_updated_product_stock',
		];
		foreach ( $hooks as $hook ) {
			add_action( $hook, [ $this, 'notice' ] );
		}
		add_action( 'clean_post_cache', [ $this, 'notice' ], 10, 2 );
		add_action( PriceHistory::CHANGED, [ $this, 'notice_claims' ] );
		add_action( 'edit_terms', [ $this, 'remember_term' ] );
		add_action( 'pre_delete_term', [ $this, 'remember_products' ], 10, 2 );
		// After WooCommerce has given the variations a term's new slug, at 10.
		add_action( 'edited_term', [ $this, 'notice_term' ], 20, 3 );
		add_action( 'delete_term', [ $this, 'notice_deleted_term' ], 20 );
		// After WooCommerce's deferred syncs, at 10.
		add_action( 'shutdown', [ $this, 'flush' ], 15 );
	}

	public function notice_meta( mixed $meta_id, mixed $id, mixed $key ): void {
		if ( ProductRecords::reads( (string) $key ) ) {
			$this->notice( $id );
		}
	}

	public function notice( mixed $id, mixed $post = null ): void {
		$post = $post instanceof WP_Post ? $post : ( (int) $id ? get_post( (int) $id ) : null );
		$id   = match ( $post?->post_type ) {
			'product' => $post->ID,
			'product_variation' => $post->post_parent,
			default => 0,
		};
		if ( ! $id || ( isset( $this->changed[ $id ] ) && ! Sites::is_switched() ) ) {
			return;
		}
		if ( count( $this->changed ) >= self::BATCH && ! Sites::is_switched() ) {
			$this->flush();
		}
		$this->add( [ $id ] );
	}

	/** @param list<int> $ids The products whose sales may now count otherwise, or none for all. */
	public function notice_claims( array $ids ): void {
		try {
			$this->add( $ids ? $ids : array_values( array_unique( ProductRecords::with_sale_price() ) ) );
		} catch ( IndexFailure ) {
			// The daily sweep finds what has changed.
			return;
		}
	}

	public function remember_term( mixed $id ): void {
		$this->terms[ (int) $id ] ??= [ self::describe( (int) $id ), [] ];
	}

	public function remember_products( mixed $id, mixed $taxonomy ): void {
		$this->terms[ (int) $id ] = [ '', self::products_under( (int) $id, (string) $taxonomy ) ];
	}

	public function notice_term( mixed $id, mixed $taxonomy_id, mixed $taxonomy ): void {
		if ( self::describe( (int) $id ) !== ( $this->terms[ (int) $id ][0] ?? null ) ) {
			$this->add( self::products_under( (int) $id, (string) $taxonomy ) );
		}
		unset( $this->terms[ (int) $id ] );
	}

	/** The products of its sub-categories have lost it too. */
	public function notice_deleted_term( mixed $id ): void {
		$this->add( $this->terms[ (int) $id ][1] ?? [] );
		unset( $this->terms[ (int) $id ] );
	}

	/** Indexes what this request has changed. */
	public function flush(): void {
		[ $ids, $this->changed ] = [ array_keys( $this->changed ), [] ];
		try {
			foreach ( array_chunk( $ids, self::BATCH ) as $batch ) {
				$this->writer->refresh( $batch );
			}
		} catch ( IndexFailure ) {
			$this->call_for_help();
		}
	}

	/** @param list<int> $ids Products that have changed in a way that none of WordPress's hooks tells of. */
	public function add( array $ids ): void {
		// The first build has not begun, and will read everything.
		if ( ! $ids || ! $this->state->is_started() ) {
			return;
		}
		$had = count( $this->changed );
		// Another site's products are left to its own job, which has its taxonomies and plugins.
		$is_left = count( $ids ) > self::MOST_AT_ONCE || Sites::is_switched();
		if ( ! $is_left ) {
			$this->changed += array_fill_keys( $ids, true );
		}
		try {
			$this->documents->queue( $ids );
		} catch ( IndexFailure ) {
			// The flush tries again, and a table that is made anew starts a build.
			return;
		}
		// A second product means a bulk edit or an import, which may not live to see its end.
		if ( $had < 2 && $had + count( $ids ) >= 2 || $is_left ) {
			$this->call_for_help();
		}
	}

	private function call_for_help(): void {
		do_action( self::BUSY ); // phpcs:ignore WordPress.NamingConventions.PrefixAllGlobals -- It has the prefix.
	}

	/** What of a term is in its products' documents and words. */
	private static function describe( int $id ): string {
		$term = get_term( $id );
		return $term instanceof WP_Term ? "$term->parent $term->slug $term->name" : '';
	}

	/** @return list<int> */
	private static function products_under( int $id, string $taxonomy ): array {
		if ( ! is_object_in_taxonomy( 'product', $taxonomy ) ) {
			return [];
		}
		$children = get_term_children( $id, $taxonomy );
		$ids      = get_objects_in_term( [ $id, ...is_array( $children ) ? $children : [] ], $taxonomy );

		return is_array( $ids ) ? array_values( array_unique( array_map( 'intval', $ids ) ) ) : [];
	}
}
