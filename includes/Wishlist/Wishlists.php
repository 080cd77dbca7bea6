<?php
declare(strict_types=1);

namespace Vitrin\Wishlist;

use Vitrin\Storage\Sql;
use Vitrin\Storage\Table;

// phpcs:disable WordPress.DB.PreparedSQL -- Only the table's name and integers are interpolated.

/** Customers' saved products. A row for each, so that two devices saving at once cannot overwrite each other. */
final class Wishlists {
	public const LIMIT = 500;

	public readonly Table $table;

	public function __construct() {
		$this->table = new Table(
			'vitrin_wishlist',
			'user_id bigint(20) unsigned NOT NULL,
			item_id bigint(20) unsigned NOT NULL,
			added_at bigint(20) NOT NULL,
			PRIMARY KEY  (user_id,item_id),
			KEY item_id (item_id)'
		);
	}

	/** @return array<int, int> When each product or variation was saved, newest first. */
	public function of( int $user_id ): array {
		$rows = $GLOBALS['wpdb']->get_results( "SELECT item_id, added_at FROM {$this->table->name()} WHERE user_id = $user_id ORDER BY added_at DESC, item_id DESC" );
		return array_map( 'intval', array_column( $rows, 'added_at', 'item_id' ) );
	}

	/** @param array<int, int> $times When each was saved. One that is there already keeps its time. */
	public function add( int $user_id, array $times ): bool {
		$rows = [];
		foreach ( $times as $item_id => $added_at ) {
			$rows[] = compact( 'user_id', 'item_id', 'added_at' );
		}
		return $this->table->insert( $rows, 'INSERT IGNORE' );
	}

	/** @param array<int> $ids */
	public function remove( int $user_id, array $ids ): bool {
		return ! $ids || false !== $GLOBALS['wpdb']->query( "DELETE FROM {$this->table->name()} WHERE user_id = $user_id AND item_id IN ( " . Sql::numbers( $ids ) . ' )' );
	}
}
