<?php
declare(strict_types=1);

namespace Vitrin\Wishlist;

use Vitrin\SavedLists\SavedItem;
use Vitrin\Storage\Table;
use WP_Error;

/**
 * Customers' saved products. A row for each, so that two devices saving at once cannot overwrite each other.
 *
 * @internal
 */
final class Wishlists {
	public const LIMIT = 500;

	public readonly Table $table;

	public function __construct() {
		$this->table = new Table(
			'vitrin_wishlist',
			"user_id bigint(20) unsigned NOT NULL,
			item_id bigint(20) unsigned NOT NULL,
			added_at bigint(20) NOT NULL,
			choice varchar(1000) NOT NULL DEFAULT '',
			choice_hash char(32) NOT NULL DEFAULT '',
			PRIMARY KEY  (user_id,item_id,choice_hash),
			KEY item_id (item_id)"
		);
	}

	/** The answer to a read or write that the database refused. */
	public static function failure(): WP_Error {
		return new WP_Error(
			'vitrin_wishlist_failed',
			__( 'The shop cannot reach the wishlist right now. Please try again.', 'vitrin' ),
			[ 'status' => 500 ]
		);
	}

	/**
	 * When each was saved, by `SavedItem::key()`, newest first. Null if the read failed.
	 *
	 * @return array<int|string, int>|null
	 */
	public function of( int $user_id ): ?array {
		$rows = $this->table->rows(
			"SELECT item_id, choice, added_at FROM {$this->table->name()}
			WHERE user_id = $user_id ORDER BY added_at DESC, item_id DESC, choice"
		);
		if ( null === $rows ) {
			return null;
		}

		$times = [];
		foreach ( $rows as $row ) {
			// A choice that cannot be read still leaves the product.
			$item = SavedItem::from_key( "$row->item_id:$row->choice" ) ?? SavedItem::from_key( $row->item_id );
			if ( $item ) {
				$times[ $item->key() ] ??= (int) $row->added_at;
			}
		}
		return $times;
	}

	/** @param array<int|string, int> $times When each was saved, by key. One that is there already keeps its time. */
	public function add( int $user_id, array $times ): bool {
		$rows = [];
		foreach ( SavedItem::from_keys( array_keys( $times ) ) as $key => $item ) {
			$rows[] = [
				'user_id'     => $user_id,
				'item_id'     => $item->id,
				'added_at'    => $times[ $key ],
				'choice'      => $item->query(),
				'choice_hash' => self::hash( $item ),
			];
		}
		return $this->table->insert( $rows, 'INSERT IGNORE' );
	}

	/** @param array<int|string> $keys A bare ID stands for that product or variation in every choice. */
	public function remove( int $user_id, array $keys ): bool {
		$matches = [];
		foreach ( SavedItem::from_keys( $keys ) as $key => $item ) {
			$matches[] = "item_id = $item->id"
				. ( is_int( $key ) ? '' : " AND choice_hash = '" . self::hash( $item ) . "'" );
		}
		$where = implode( ' OR ', $matches );

		return ! $matches || $this->table->query( "DELETE FROM {$this->table->name()} WHERE user_id = $user_id AND ( $where )" );
	}

	public function clear( int $user_id ): bool {
		return $this->table->query( "DELETE FROM {$this->table->name()} WHERE user_id = $user_id" );
	}

	/** The primary key holds a hash of the choice, which is itself too long for an index. */
	private static function hash( SavedItem $item ): string {
		return $item->choice ? md5( $item->query() ) : '';
	}
}
