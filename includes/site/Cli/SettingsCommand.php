<?php
declare(strict_types=1);

namespace Vitrin\Cli;

use Vitrin\Transfer\SettingsFile;
use Vitrin\Transfer\SettingsTransfer;
use Vitrin\Transfer\TransferLog;
use WP_CLI;
use WP_CLI\Formatter;

// phpcs:disable WordPress.WP.AlternativeFunctions, WordPress.PHP.NoSilencedErrors -- The user's own file, whose failure is reported.

/**
 * Moves Vitrin's settings between sites, as a JSON file.
 *
 * @internal
 */
final class SettingsCommand {
	/** The characters of a value that a table's cell shows. */
	private const CELL = 50;

	public function __construct( private readonly SettingsTransfer $transfer ) {}

	/**
	 * Exports the settings, the shop's card, badges, search rules and perishable categories.
	 *
	 * Products are named by SKU or slug, and terms by slug. The connection to OpenSearch is never exported.
	 *
	 * ## OPTIONS
	 *
	 * [<file>]
	 * : The file to write. Without it, or with -, standard output.
	 *
	 * [--only=<sections>]
	 * : Any of settings, card, badges, search_rules and perishable_categories, with commas between.
	 *
	 * ## EXAMPLES
	 *
	 *     wp vitrin settings export vitrin.json
	 *
	 * @param list<string>          $args
	 * @param array<string, string> $options
	 */
	public function export( array $args, array $options ): void {
		$log  = new TransferLog();
		$json = SettingsFile::encode( $this->transfer->export( self::sections( $options ), $log ) );
		$file = $args[0] ?? '-';
		array_map( WP_CLI::warning( ... ), $log->warnings );

		if ( '-' === $file ) {
			// Unlike `log()`, this prints under `--quiet` too.
			WP_CLI::line( $json );
		} elseif ( '' !== $file && @file_put_contents( $file, "$json\n" ) ) {
			/* translators: %s: a file's name. */
			WP_CLI::success( sprintf( __( 'Exported to %s.', 'vitrin' ), $file ) );
		} else {
			/* translators: %s: a file's name. */
			WP_CLI::error( sprintf( __( 'The file “%s” cannot be written.', 'vitrin' ), $file ) );
		}
	}

	/**
	 * Imports an exported file, and lists what it changes.
	 *
	 * The whole file is checked first, and if anything in it is refused, nothing is changed. A setting or a section
	 * that the file leaves out stays as it is.
	 *
	 * ## OPTIONS
	 *
	 * <file>
	 * : The file to read, or - for standard input.
	 *
	 * [--dry-run]
	 * : Check the file and list the changes, without making them.
	 *
	 * [--only=<sections>]
	 * : Any of settings, card, badges, search_rules and perishable_categories, with commas between.
	 *
	 * [--skip-missing]
	 * : Leave out the products and terms that this site lacks, rather than refuse the file.
	 *
	 * [--format=<format>]
	 * : List the changes in this format. With any but table, nothing else goes to standard output.
	 * ---
	 * default: table
	 * options:
	 *   - table
	 *   - csv
	 *   - json
	 *   - yaml
	 *   - count
	 * ---
	 *
	 * ## EXAMPLES
	 *
	 *     wp vitrin settings import vitrin.json --dry-run
	 *
	 *     wp @staging vitrin settings export | wp @production vitrin settings import -
	 *
	 * @param list<string>          $args
	 * @param array<string, string> $options
	 */
	public function import( array $args, array $options ): void {
		$is_trial = ! empty( $options['dry-run'] );
		$sections = self::sections( $options );
		$log      = new TransferLog( ! empty( $options['skip-missing'] ) );
		$file     = SettingsFile::decode( self::read( $args[0] ), $log );
		$changes  = $this->transfer->plan( $file, $sections, $log );
		if ( ! $log->faults && ! $is_trial ) {
			$this->transfer->carry_out( $changes, $log );
		}
		if ( $log->faults ) {
			WP_CLI::error( $log->refusal() );
		}

		array_map( WP_CLI::warning( ... ), $log->warnings );
		$rows = array_merge( ...array_column( $changes, 'rows' ) );
		self::show( $rows, $options['format'] );
		if ( 'table' === $options['format'] ) {
			WP_CLI::success(
				match ( true ) {
					! $rows => __( 'There is nothing to change.', 'vitrin' ),
					$is_trial => __( 'The file can be imported. Nothing was changed.', 'vitrin' ),
					default => __( 'The file is imported.', 'vitrin' ),
				}
			);
		}
	}

	/** @param list<array{name: string, from: mixed, to: mixed}> $rows */
	private static function show( array $rows, string $format ): void {
		if ( in_array( $format, [ 'table', 'csv' ], true ) ) {
			// WP-CLI would print false, null and '' alike, and a whole card in one cell.
			$cell = static function ( mixed $value ) use ( $format ): string {
				$json = (string) wp_json_encode( $value, JSON_UNESCAPED_UNICODE | JSON_UNESCAPED_SLASHES );
				return 'csv' === $format || mb_strlen( $json ) <= self::CELL
					? $json
					: mb_substr( $json, 0, self::CELL ) . '…';
			};
			$rows = array_map(
				static fn( array $row ): array => [ 'name' => $row['name'] ] + array_map( $cell, $row ),
				$rows
			);
		}
		if ( $rows || 'table' !== $format ) {
			$options = compact( 'format' );
			( new Formatter( $options, [ 'name', 'from', 'to' ] ) )->display_items( $rows );
		}
	}

	/** Reads one byte past the limit, which is enough to refuse a file of any size. */
	private static function read( string $file ): string {
		$bytes = '-' === $file || is_file( $file )
			? @file_get_contents( '-' === $file ? 'php://stdin' : $file, length: SettingsFile::MOST_BYTES + 1 )
			: false;

		return false !== $bytes
			? $bytes
			/* translators: %s: a file's name. */
			: WP_CLI::error( sprintf( __( 'The file “%s” does not exist, or cannot be read.', 'vitrin' ), $file ) );
	}

	/**
	 * @param array<string, string> $options
	 * @return list<string>
	 */
	private static function sections( array $options ): array {
		return isset( $options['only'] )
			? NameList::read( [ (string) $options['only'] ], SettingsTransfer::SECTIONS )
			: SettingsTransfer::SECTIONS;
	}
}
