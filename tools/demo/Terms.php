<?php
declare(strict_types=1);

namespace Vitrin\Demo;

use RuntimeException;
use WP_Term;

/** Finds terms by name, creating them and their attributes as needed. */
final class Terms {
	/** @var array<string, array<string, WP_Term>> */
	private array $known = [];

	public function get( string $taxonomy, string $name ): WP_Term {
		return $this->known[ $taxonomy ][ $name ] ??= $this->find_or_create( $taxonomy, $name );
	}

	/** WooCommerce keeps counts of its own, of visible products only. */
	public function recount(): void {
		foreach ( $this->known as $taxonomy => $terms ) {
			wp_update_term_count_now( array_column( $terms, 'term_taxonomy_id' ), $taxonomy );
		}
		wc_recount_all_terms();
	}

	private function find_or_create( string $taxonomy, string $name ): WP_Term {
		if ( ! taxonomy_exists( $taxonomy ) ) {
			wc_create_attribute( [ 'name' => ucfirst( substr( $taxonomy, 3 ) ) ] );
			register_taxonomy( $taxonomy, 'product' );
		}
		if ( ! get_term_by( 'name', $name, $taxonomy ) ) {
			wp_insert_term( wp_slash( $name ), $taxonomy );
		}
		$term = get_term_by( 'name', $name, $taxonomy );
		return $term instanceof WP_Term ? $term : throw new RuntimeException( "Cannot create the term $name" );
	}
}
