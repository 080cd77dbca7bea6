<?php
declare(strict_types=1);

namespace Vitrin\Catalog;

use WP_Post;

/** Tells the indexes which products have changed: once for the many writes of a save, and in batches during an import. */
final class Changes {
	public const BATCH = 200;

	/** @var array<int, true> */
	private array $changed = [];

	/** @var list<callable(list<int>, list<Record>): void> */
	private array $listeners = [];

	public function register(): void {
		// Prices and stock are often written as meta alone, without a save of the product.
		foreach ( [ 'added_post_meta', 'updated_post_meta', 'deleted_post_meta' ] as $hook ) {
			add_action( $hook, [ $this, 'notice_meta' ], 10, 3 );
		}
		add_action( 'added_term_relationship', [ $this, 'notice' ] );
		add_action( 'deleted_term_relationships', [ $this, 'notice' ] );
		add_action( 'clean_post_cache', [ $this, 'notice' ], 10, 2 );
		// After WooCommerce's deferred syncs, at 10.
		add_action( 'shutdown', [ $this, 'flush' ], 15 );
	}

	/** @param callable(list<int>, list<Record>): void $listener Gets the IDs, and the records of those that still exist. */
	public function listen( callable $listener ): void {
		$this->listeners[] = $listener;
	}

	public function notice_meta( mixed $meta_id, mixed $id, mixed $key ): void {
		if ( in_array( $key, Records::META, true ) || str_starts_with( (string) $key, 'attribute_' ) ) {
			$this->notice( $id );
		}
	}

	public function notice( mixed $id, mixed $post = null ): void {
		$post = $post instanceof WP_Post ? $post : ( (int) $id ? get_post( (int) $id ) : null );
		if ( $post && in_array( $post->post_type, [ 'product', 'product_variation' ], true ) ) {
			$this->add( 'product' === $post->post_type ? $post->ID : $post->post_parent );
		}
	}

	public function add( int $product_id ): void {
		if ( count( $this->changed ) >= self::BATCH ) {
			$this->flush();
		}
		$this->changed[ $product_id ] = true;
	}

	public function flush(): void {
		if ( ! $this->changed ) {
			return;
		}

		$ids           = array_keys( $this->changed + $this->groups_of( $this->changed ) );
		$this->changed = [];
		$records       = Records::read( $ids );
		foreach ( $this->listeners as $listener ) {
			$listener( $ids, $records );
		}
	}

	/**
	 * @param array<int, true> $children
	 * @return array<int, true> The grouped products that hold one of them.
	 */
	private function groups_of( array $children ): array {
		global $wpdb;

		$groups = [];
		foreach ( $wpdb->get_results( "SELECT post_id, meta_value FROM $wpdb->postmeta WHERE meta_key = '_children'", 'ARRAY_N' ) as [ $id, $stored ] ) {
			if ( array_intersect_key( $children, array_flip( wp_parse_id_list( maybe_unserialize( $stored ) ) ) ) ) {
				$groups[ (int) $id ] = true;
			}
		}
		return $groups;
	}
}
