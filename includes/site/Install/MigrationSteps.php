<?php
declare(strict_types=1);

namespace Vitrin\Install;

use RuntimeException;
use Vitrin\Pricing\PriceHistory;
use Vitrin\Tracking\TrackingTaxDefault;
use Vitrin\Wishlist\WishlistChoiceColumns;
use Vitrin\Wishlist\Wishlists;

/**
 * Every change there has been to the form of what shops keep. A released step is never edited, and each must be
 * safe to run twice. The two indexes are not here: they are rebuilt from the products when their own version changes.
 */
final class MigrationSteps {
	/** @return non-empty-array<int, callable(): mixed> */
	public static function all(): array {
		return [
			1 => self::create_tables( ... ),
			2 => WishlistChoiceColumns::add( ... ),
			3 => TrackingTaxDefault::keep_for_existing_shop( ... ),
		];
	}

	private static function create_tables(): void {
		// A wishlist table from before there were versions has the old primary key, which create() would trip over.
		WishlistChoiceColumns::add();
		foreach ( [ ( new PriceHistory() )->table, ( new Wishlists() )->table ] as $table ) {
			$table->create();
			if ( ! $table->exists() ) {
				/* translators: %s: the name of a database table. */
				throw new RuntimeException( sprintf( __( 'The table %s could not be created.', 'vitrin' ), $table->name() ) );
			}
		}
		delete_option( 'vitrin_wishlist_version' );
		// They are rebuilt when next needed, with the wishlist's address under My Account.
		delete_option( 'rewrite_rules' );
	}
}
