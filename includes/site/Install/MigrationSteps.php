<?php
declare(strict_types=1);

namespace Vitrin\Install;

use RuntimeException;
use Vitrin\BoughtTogether\Baskets;
use Vitrin\Multilingual\SiteLanguageChange;
use Vitrin\Pricing\PriceHistory;
use Vitrin\SearchBox\SearchCounts;
use Vitrin\Settings\Settings;
use Vitrin\StockAlerts\Alerts;
use Vitrin\Storage\Table;
use Vitrin\Tracking\TrackingTaxDefault;
use Vitrin\Wishlist\WishlistChoiceColumns;
use Vitrin\Wishlist\Wishlists;

// phpcs:disable WordPress.Security.EscapeOutput.ExceptionNotEscaped -- The message is text, escaped where it is shown.

/**
 * Every change there has been to the form of what shops keep. A released step is never edited, and each must be
 * safe to run twice. The product index is not here: it is rebuilt from the products when its own format changes.
 *
 * @internal
 */
final class MigrationSteps {
	/** @return non-empty-array<int, callable(): mixed> */
	public static function all(): array {
		return [
			1 => self::create_tables( ... ),
			2 => WishlistChoiceColumns::add( ... ),
			3 => TrackingTaxDefault::keep_for_existing_shop( ... ),
			4 => self::drop_separate_indexes( ... ),
			5 => SiteLanguageChange::catch_up( ... ),
			6 => self::add_search_settings( ... ),
			7 => static fn() => self::create( ( new PriceHistory() )->table ),
			8 => static fn() => self::create( ( new Alerts() )->table ),
			9 => static fn() => self::create( ( new Baskets() )->table ),
		];
	}

	/**
	 * Filters and search each had an index of their own. Nothing in them is lost: the catalogue's is built from the
	 * products.
	 */
	private static function drop_separate_indexes(): void {
		foreach ( [ 'vitrin_filters', 'vitrin_search' ] as $name ) {
			( new Table( $name, '' ) )->drop();
		}
		array_map( 'delete_option', [ 'vitrin_filters_version', 'vitrin_search_version', 'vitrin_search_index' ] );

		$jobs = [
			'vitrin_filters_daily',
			'vitrin_filters_sweep',
			'vitrin_search_daily',
			'vitrin_search_build',
			'vitrin_search_watch',
		];
		if ( function_exists( 'as_unschedule_all_actions' ) ) {
			array_map( 'as_unschedule_all_actions', $jobs );
		}
	}

	/** That a search block had been shown was a hidden option, and is now a setting. */
	private static function add_search_settings(): void {
		if ( get_option( 'vitrin_search_in_use' ) ) {
			$stored = get_option( Settings::OPTION );
			update_option(
				Settings::OPTION,
				( is_array( $stored ) ? $stored : [] ) + [ 'search_results' => 'vitrin' ],
				true
			);
		}
		delete_option( 'vitrin_search_in_use' );
		( new SearchCounts() )->table->create();
	}

	/** Creates a table, or adds the columns that it lacks. */
	private static function create( Table $table ): void {
		$table->create();
		if ( [] !== $table->missing_columns() ) {
			throw new RuntimeException(
				/* translators: %s: the name of a database table. */
				sprintf( __( 'The table %s could not be created.', 'vitrin' ), $table->name() )
			);
		}
	}

	private static function create_tables(): void {
		// A wishlist table from before there were versions has the old primary key, which create() would trip over.
		WishlistChoiceColumns::add();
		array_map( self::create( ... ), [ ( new PriceHistory() )->table, ( new Wishlists() )->table ] );
		delete_option( 'vitrin_wishlist_version' );
		// They are rebuilt when next needed, with the wishlist's address under My Account.
		delete_option( 'rewrite_rules' );
	}
}
