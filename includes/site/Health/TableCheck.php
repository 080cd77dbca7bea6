<?php
declare(strict_types=1);

namespace Vitrin\Health;

use Vitrin\Admin\FaultNotice;
use Vitrin\Install\MigrationSteps;
use Vitrin\Storage\Faults;
use Vitrin\Storage\Migrations;
use Vitrin\Storage\Table;

/**
 * Whether Vitrin's tables are whole, and its data is of this release. It first mends what can be mended.
 *
 * @internal
 */
final class TableCheck {
	public function __construct( private readonly TableRepairs $repairs ) {}

	public function run(): Finding {
		$this->repairs->check();
		$gap     = Migrations::version() - array_key_last( MigrationSteps::all() );
		$damaged = array_filter( $this->repairs->tables, static fn( Table $it ) => [] !== $it->missing_columns() );
		// That a table could not be mended is found out anew here.
		$mended = FaultNotice::messages( array_diff_key( Faults::all(), [ 'not_mended' => true ] ) );
		$rights = __( 'Ask your host whether the database user may create and alter tables. Vitrin tries again every five minutes.', 'vitrin' );

		return match ( true ) {
			$gap < 0 => new Finding(
				Finding::CRITICAL,
				__( 'Vitrin has not been able to update its data', 'vitrin' ),
				[ __( 'Some features may fail until it has. The error is in a notice on the dashboard.', 'vitrin' ), $rights ]
			),
			$gap > 0 => new Finding(
				Finding::CRITICAL,
				__( 'Vitrin’s data is from a newer version', 'vitrin' ),
				[ __( 'This version may misread it, and does not mend its tables. Update Vitrin, or restore the database from before the newer version ran.', 'vitrin' ) ],
				[ __( 'Manage plugins', 'vitrin' ) => admin_url( 'plugins.php' ) ]
			),
			(bool) $damaged => new Finding(
				Finding::CRITICAL,
				__( 'Some of Vitrin’s tables are missing or damaged', 'vitrin' ),
				[ __( 'The tables below could not be made again, so what they hold cannot be read or saved.', 'vitrin' ), $rights ],
				details: array_values( array_map( static fn( Table $table ): string => $table->name(), $damaged ) )
			),
			(bool) $mended => new Finding(
				Finding::RECOMMENDED,
				__( 'Vitrin has mended damaged data', 'vitrin' ),
				[ ...$mended, __( 'When you have dealt with this, dismiss Vitrin’s notice on the dashboard.', 'vitrin' ) ],
				[ __( 'Go to the dashboard', 'vitrin' ) => admin_url() ]
			),
			default => new Finding(
				Finding::GOOD,
				__( 'Vitrin’s tables are whole', 'vitrin' ),
				[ __( 'They hold the product index, the price history, wishlists and stock alerts.', 'vitrin' ) ]
			),
		};
	}
}
