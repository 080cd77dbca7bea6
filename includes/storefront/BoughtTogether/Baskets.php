<?php
declare(strict_types=1);

namespace Vitrin\BoughtTogether;

use Vitrin\Languages\Languages;
use Vitrin\Storage\Sql;
use Vitrin\Storage\Table;

/**
 * Which products each paid order had, in a table that the database can count pairs in. It holds nothing about the
 * customer, and can always be made again from the orders. A method answers null when the database fails.
 *
 * @internal
 */
final class Baskets {
	/** Fewer orders than this could be chance, and could tell what one customer has bought. */
	public const FEWEST_ORDERS = 3;

	private const ORDERS_PER_READ = 250;

	public readonly Table $table;

	public function __construct() {
		$this->table = new Table(
			'vitrin_baskets',
			'order_id bigint(20) unsigned NOT NULL,
			product_id bigint(20) unsigned NOT NULL,
			PRIMARY KEY  (order_id,product_id),
			KEY product (product_id,order_id)'
		);
	}

	/**
	 * Brings the next orders after an ID up to date. Doing so twice does no harm, so a job that died can start over.
	 *
	 * @return int|null The ID that it came to, which is `$last` when no orders are left.
	 */
	public function read( int $after, int $last = PHP_INT_MAX ): ?int {
		$ids    = PaidOrders::ids( $after, $last, self::ORDERS_PER_READ );
		$bought = null === $ids ? null : PaidOrders::products( $ids );
		if ( null === $ids || null === $bought ) {
			return null;
		}

		$reached = count( $ids ) < self::ORDERS_PER_READ ? $last : max( $ids );
		$baskets = array_filter( self::merged( $bought ), static fn( array $basket ): bool => count( $basket ) > 1 );
		$stored  = $this->of( array_keys( $baskets ) );
		if ( null === $stored ) {
			return null;
		}

		$unchanged = [ 0 ];
		$rows      = [];
		foreach ( $baskets as $order_id => $basket ) {
			if ( ( $stored[ $order_id ] ?? [] ) === $basket ) {
				$unchanged[] = $order_id;
				continue;
			}
			foreach ( $basket as $product_id ) {
				$rows[] = compact( 'order_id', 'product_id' );
			}
		}

		$is_cleared = $this->table->query(
			"DELETE FROM {$this->table->name()} WHERE order_id > $after AND order_id <= $reached
			AND order_id NOT IN ( " . Sql::numbers( $unchanged ) . ' )'
		);
		return $is_cleared && $this->table->insert( $rows, 'INSERT IGNORE' ) ? $reached : null;
	}

	/**
	 * @param list<int> $order_ids
	 * @return array<int, list<int>>|null By order, its products in the order of their IDs.
	 */
	public function of( array $order_ids ): ?array {
		$rows = $this->table->rows(
			"SELECT order_id, product_id FROM {$this->table->name()}
			WHERE order_id IN ( " . Sql::numbers( $order_ids ) . ' ) ORDER BY order_id, product_id'
		);

		$baskets = [];
		foreach ( $rows ?? [] as $row ) {
			$baskets[ (int) $row->order_id ][] = (int) $row->product_id;
		}
		return null === $rows ? null : $baskets;
	}

	/** @return list<int>|null The published products that share most orders with this one, most first. */
	public function partners( int $product_id, int $limit ): ?array {
		$name = $this->table->name();
		// `+ 0` hides the column's index. With it, MariaDB reads every basket to rank a product that sells well.
		$rows = $this->table->rows(
			"SELECT pairs.product_id FROM (
				SELECT other.product_id + 0 AS product_id, COUNT(*) AS orders
				FROM $name own INNER JOIN $name other ON other.order_id = own.order_id
				WHERE own.product_id = $product_id AND other.product_id + 0 <> $product_id
				GROUP BY other.product_id + 0 HAVING COUNT(*) >= " . self::FEWEST_ORDERS . "
			) pairs INNER JOIN {$GLOBALS['wpdb']->posts} p ON p.ID = pairs.product_id
			WHERE p.post_status = 'publish' ORDER BY pairs.orders DESC, pairs.product_id DESC LIMIT $limit"
		);

		return null === $rows ? null : array_map( 'intval', array_column( $rows, 'product_id' ) );
	}

	/**
	 * Counts a product once in an order, and its translations as the oldest of them that is published.
	 *
	 * @param array<int, list<int>> $bought
	 * @return array<int, list<int>>
	 */
	private static function merged( array $bought ): array {
		$counted_as = [];
		if ( Languages::of_posts( 'product' ) ) {
			$ids = array_unique( array_merge( ...$bought ) );
			_prime_post_caches( $ids, true, false );
			foreach ( $ids as $id ) {
				$published = array_filter(
					[ $id, ...Languages::translations_of( $id ) ],
					static fn( int $each ): bool => 'publish' === get_post_status( $each )
				);

				$counted_as[ $id ] = $published ? min( $published ) : $id;
			}
		}

		return array_map(
			static function ( array $ids ) use ( $counted_as ): array {
				$ids = array_unique( array_map( static fn( int $id ): int => $counted_as[ $id ] ?? $id, $ids ) );
				sort( $ids );
				return $ids;
			},
			$bought
		);
	}
}
