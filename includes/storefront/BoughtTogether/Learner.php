<?php
declare(strict_types=1);

namespace Vitrin\BoughtTogether;

use Vitrin\Languages\Languages;
use Vitrin\Storage\Sql;
use Vitrin\Storage\StoredValue;

/**
 * Learns each product's companions. A pass first reads all orders into baskets, and then ranks every product's
 * partners. It can stop after any batch. A list is replaced only from complete baskets, so shoppers keep the last one
 * meanwhile.
 *
 * @internal
 */
final class Learner {
	/** Holds the pass's `stage`, and the ID of the order or product that it has come to. */
	public const OPTION = 'vitrin_together';

	/** More than a block shows, since some may be sold out or hidden. */
	private const KEPT = 20;

	private const PRODUCTS_PER_BATCH = 100;

	public function __construct( private readonly Baskets $baskets ) {}

	/** @return 'orders'|'products'|'done'|null Null before the first pass. */
	public function stage(): ?string {
		$stage = ( (array) get_option( self::OPTION ) )['stage'] ?? null;

		return in_array( $stage, [ 'orders', 'products', 'done' ], true ) ? $stage : null;
	}

	public function begin(): void {
		self::note( 'orders', 0 );
	}

	/**
	 * Does at least one batch of the pass that is under way.
	 *
	 * @return bool False if the database failed.
	 */
	public function work( float $seconds ): bool {
		$deadline = microtime( true ) + $seconds;
		do {
			$is_well = match ( $this->stage() ) {
				'orders' => $this->read_orders( $this->after() ),
				'products' => $this->rank_products( $this->after() ),
				default => true,
			};
		} while ( $is_well && $this->is_under_way() && microtime( true ) < $deadline );

		return $is_well;
	}

	/** @phpstan-impure */
	public function is_under_way(): bool {
		return in_array( $this->stage(), [ 'orders', 'products' ], true );
	}

	/**
	 * Takes in one order's change.
	 *
	 * @return bool False if the database failed.
	 */
	public function follow( int $order_id ): bool {
		$before = $this->baskets->of( [ $order_id ] );
		$after  = $this->baskets->read( $order_id - 1, $order_id ) ? $this->baskets->of( [ $order_id ] ) : null;
		if ( null === $before || null === $after ) {
			return false;
		}

		// While a pass reads orders the baskets may be incomplete, and it ranks every product afterwards.
		$changed = $before === $after || 'orders' === $this->stage()
			? []
			: $this->rank( array_values( array_unique( array_merge( ...$before, ...$after ) ) ) );
		if ( $changed ) {
			CompanionLists::announce(
				array_merge( $changed, ...array_map( Languages::translations_of( ... ), $changed ) )
			);
		}
		return null !== $changed;
	}

	private function read_orders( int $after ): bool {
		$reached = $this->baskets->read( $after );
		// A table that was found missing comes back empty, and the pass has then begun anew.
		if ( $this->after() !== $after ) {
			return true;
		}

		if ( PHP_INT_MAX === $reached ) {
			self::note( 'products', 0 );
		} elseif ( null !== $reached ) {
			self::note( 'orders', $reached );
		}
		return null !== $reached;
	}

	private function rank_products( int $after ): bool {
		global $wpdb;

		$ids     = $wpdb->get_col(
			$wpdb->prepare(
				"SELECT ID FROM $wpdb->posts WHERE ID > %d AND post_type = 'product' ORDER BY ID LIMIT %d",
				$after,
				self::PRODUCTS_PER_BATCH
			)
		);
		$ids     = array_values( array_map( 'intval', $ids ) );
		$changed = $wpdb->last_error ? null : $this->rank( $ids );
		if ( null === $changed ) {
			return false;
		}

		if ( $changed ) {
			CompanionLists::announce( null );
		}
		$is_last = count( $ids ) < self::PRODUCTS_PER_BATCH;
		self::note( $is_last ? 'done' : 'products', $is_last ? 0 : max( $ids ) );
		return true;
	}

	/**
	 * @param list<int> $ids
	 * @return list<int>|null Those whose list changed. Null if the database failed.
	 */
	private function rank( array $ids ): ?array {
		global $wpdb;

		// WordPress would load, and keep, all the meta of each product.
		// phpcs:disable WordPress.DB.PreparedSQL -- A constant, and integers.
		$rows = $wpdb->get_results(
			"SELECT post_id, meta_value FROM $wpdb->postmeta
			WHERE meta_key = '" . CompanionLists::LEARNT . "' AND post_id IN ( " . Sql::numbers( $ids ) . ' )'
		);
		// phpcs:enable
		$stored = array_column( (array) $rows, 'meta_value', 'post_id' );

		$changed = [];
		foreach ( $ids as $id ) {
			$partners = $this->baskets->partners( $id, self::KEPT );
			// A table that was found missing comes back empty, and a new pass has then begun.
			if ( null === $partners || 'orders' === $this->stage() ) {
				return null;
			}
			if ( CompanionLists::ids_in( maybe_unserialize( $stored[ $id ] ?? '' ) ) === $partners ) {
				continue;
			}

			$changed[] = $id;
			if ( $partners ) {
				update_post_meta( $id, CompanionLists::LEARNT, $partners );
			} else {
				delete_post_meta( $id, CompanionLists::LEARNT );
			}
		}
		return $changed;
	}

	private function after(): int {
		return StoredValue::number( ( (array) get_option( self::OPTION ) )['after'] ?? 0 );
	}

	private static function note( string $stage, int $after ): void {
		update_option( self::OPTION, compact( 'stage', 'after' ), true );
	}
}
