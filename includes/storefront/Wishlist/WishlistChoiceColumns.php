<?php
declare(strict_types=1);

namespace Vitrin\Wishlist;

use RuntimeException;

// phpcs:disable WordPress.DB.PreparedSQL -- Only the table's name and constants are interpolated.
// phpcs:disable WordPress.Security.EscapeOutput.ExceptionNotEscaped -- The message is text, escaped where it is shown.

/**
 * A migration step: lets a wishlist hold one variation several times, in different choices.
 *
 * @internal
 */
final class WishlistChoiceColumns {
	/** `dbDelta()` cannot change a primary key. */
	public static function add(): void {
		global $wpdb;

		$table = ( new Wishlists() )->table;
		if ( ! $table->exists() ) {
			return;
		}
		$keys    = wp_list_filter(
			$wpdb->get_results( "SHOW INDEX FROM {$table->name()}" ),
			[ 'Key_name' => 'PRIMARY' ]
		);
		$columns = $wpdb->get_col( "SHOW COLUMNS FROM {$table->name()}" );
		if ( in_array( 'choice_hash', array_column( $keys, 'Column_name' ), true ) ) {
			return;
		}

		$changes = array_diff_key(
			[
				'choice'      => "ADD COLUMN choice varchar(1000) NOT NULL DEFAULT ''",
				'choice_hash' => "ADD COLUMN choice_hash char(32) NOT NULL DEFAULT ''",
			],
			array_flip( $columns )
		);
		array_push( $changes, 'DROP PRIMARY KEY', 'ADD PRIMARY KEY (user_id, item_id, choice_hash)' );

		// One statement, so that it is done whole or not at all.
		$done = $wpdb->query( "ALTER TABLE {$table->name()} " . implode( ', ', $changes ) );
		if ( false === $done ) {
			throw new RuntimeException( $wpdb->last_error );
		}
	}
}
