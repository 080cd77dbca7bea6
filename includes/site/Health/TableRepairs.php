<?php
declare(strict_types=1);

namespace Vitrin\Health;

use RuntimeException;
use Vitrin\Install\MigrationSteps;
use Vitrin\Pricing\PricePeriod;
use Vitrin\Storage\Faults;
use Vitrin\Storage\Lock;
use Vitrin\Storage\Migrations;
use Vitrin\Storage\StoredValue;
use Vitrin\Storage\Table;
use Vitrin\Wishlist\WishlistChoiceColumns;

// phpcs:disable WordPress.DB.PreparedSQL -- Only table names and constants are interpolated.

/**
 * Recreates a table that is missing or lacks a column. It checks after a query has failed, and once a day.
 *
 * @internal
 */
final class TableRepairs {
	private const DAILY = 'vitrin_tables_daily';

	/** The prefix of a transient that pauses the attempts on a table that could not be mended. */
	private const PAUSE = 'vitrin_repair_pause_';

	/** @param list<Table> $tables */
	public function __construct( public readonly array $tables ) {}

	public function register(): void {
		add_action( Table::FAILED, [ $this, 'mend' ] );
		// After the indexes' writes, at 15.
		add_action( 'shutdown', [ $this, 'notice_errors' ], 16 );
		add_action( self::DAILY, [ $this, 'check' ] );
		add_action( 'load-settings_page_vitrin', [ $this, 'check' ] );
		add_action( 'action_scheduler_ensure_recurring_actions', [ $this, 'schedule' ] );
		register_deactivation_hook( \Vitrin\FILE, static fn() => as_unschedule_all_actions( self::DAILY ) );
	}

	public function schedule(): void {
		as_schedule_recurring_action( time() + DAY_IN_SECONDS, DAY_IN_SECONDS, self::DAILY, [], 'vitrin', true );
	}

	public function check(): void {
		array_map( $this->mend( ... ), $this->tables );
	}

	/** Catches failed queries that did not go through `Table`, from WordPress's list of database errors. */
	public function notice_errors(): void {
		$failed = implode( ' ', array_column( (array) ( $GLOBALS['EZSQL_ERROR'] ?? [] ), 'query' ) );
		foreach ( '' === $failed ? [] : $this->tables as $table ) {
			if ( str_contains( $failed, $table->name() ) ) {
				$this->mend( $table );
			}
		}
	}

	public function mend( Table $table ): void {
		// While the data version is not this release's, a missing column may be intended, so leave the table alone.
		$is_ours = Migrations::version() === array_key_last( MigrationSteps::all() );
		if (
			$is_ours
			&& ! StoredValue::number( get_transient( self::PAUSE . $table->short_name ) )
			&& $table->missing_columns()
		) {
			Lock::run( "vitrin_repair_$table->short_name", fn() => $this->remake( $table ) );
		}
	}

	private function remake( Table $table ): void {
		// Another request may have mended it before we got the lock.
		$missing = $table->missing_columns();
		if ( ! $missing ) {
			return;
		}

		[ $fault, $refill ] = self::remedy( $table, $missing );
		if ( null === $refill && $table->exists() ) {
			$table->drop();
		}
		self::create( $table, $fault );
		if ( [] !== $table->missing_columns() ) {
			set_transient( self::PAUSE . $table->short_name, 1, 5 * MINUTE_IN_SECONDS );
			Faults::report( 'not_mended', $table->name() );
			return;
		}

		if ( $refill ) {
			$table->query( "UPDATE {$table->name()} SET $refill" );
		}
		Faults::withdraw( 'not_mended', $table->name() );
		Faults::report( $fault, $table->name() );
		if ( $fault === $table->short_name ) {
			// phpcs:ignore WordPress.NamingConventions.PrefixAllGlobals -- It has the prefix.
			do_action( Table::EMPTIED . $table->short_name );
		}
	}

	private static function create( Table $table, string $fault ): void {
		try {
			if ( 'wishlist_details' === $fault ) {
				// A table restored from an old backup has another primary key, which `create()` cannot change.
				WishlistChoiceColumns::add();
			}
			$table->create();
		} catch ( RuntimeException ) {
			// The caller finds the columns still missing, and tells the owner.
			return;
		}
	}

	/**
	 * Decides how to mend a table. Its rows are kept if the columns that identify them are left.
	 *
	 * @param list<string> $missing
	 * @return array{string, string|null} The fault, and what to set in the rows. Null if they are of no use.
	 */
	private static function remedy( Table $table, array $missing ): array {
		$name = $table->short_name;

		return match ( true ) {
			'vitrin_wishlist' === $name && ! array_intersect( [ 'user_id', 'item_id' ], $missing ) =>
				[ 'wishlist_details', '' ],
			'vitrin_prices' === $name && ! array_diff( $missing, [ 'origin', 'is_met', 'notes' ] ) =>
				[ 'price_details', '' ],
			// The added column is all zeros, which would pass for prices and dates. So mark every period as unknown.
			'vitrin_prices' === $name && ! array_intersect( [ 'id', 'product_id', 'parent_id' ], $missing ) =>
				[ $name, 'state = ' . PricePeriod::UNKNOWN ],
			default => [ $name, null ],
		};
	}
}
