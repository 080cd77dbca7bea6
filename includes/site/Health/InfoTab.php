<?php
declare(strict_types=1);

namespace Vitrin\Health;

use Vitrin\Admin\OutdatedViewsNotice;
use Vitrin\EarlySearch\EarlyFile;
use Vitrin\Indexing\IndexStatus;
use Vitrin\OpenSearch\Connection;
use Vitrin\Settings\Settings;
use Vitrin\Settings\SettingsSchema;
use Vitrin\Setup\OfferedParts;
use Vitrin\Setup\StorefrontSetup;
use Vitrin\Storage\Migrations;
use Vitrin\Storage\Table;
use Vitrin\Transfer\SettingsFile;

/**
 * Vitrin's section of Site Health's Info tab. People paste that tab in public forums, so it has no address, user or
 * password, and nothing that the owner has typed.
 *
 * @internal
 */
final class InfoTab {
	/** @param list<Table> $tables */
	public function __construct(
		private readonly Settings $settings,
		private readonly IndexStatus $index,
		private readonly StorefrontSetup $setup,
		private readonly array $tables,
	) {}

	/**
	 * @param array<string, mixed> $sections
	 * @return array<string, mixed>
	 */
	public function add( array $sections ): array {
		$index   = $this->index->get();
		$damaged = array_filter( $this->tables, static fn( Table $table ): bool => [] !== $table->missing_columns() );
		$parts   = array_filter( OfferedParts::NAMES, $this->setup->was_applied( ... ) );

		$fields = [
			'version'        => [ __( 'Version', 'vitrin' ), SettingsFile::installed() ],
			'data_version'   => [ __( 'Data version', 'vitrin' ), Migrations::version() ],
			'parts'          => [ __( 'Applied parts', 'vitrin' ), $parts ],
			'index_ready'    => [ __( 'Product index is ready', 'vitrin' ), $index['isReady'] ],
			'index_products' => [ __( 'Products in the index', 'vitrin' ), $index['products'] ],
			'index_built'    => [ __( 'Index built', 'vitrin' ), array_filter( [ $index['builtAt'] ] ) ],
			'opensearch'     => [ __( 'OpenSearch is set up', 'vitrin' ), null !== Connection::current() ],
			'early_search'   => [ __( 'File for early suggestions', 'vitrin' ), EarlyFile::is_there() ],
			'jobs_pending'   => [ __( 'Waiting jobs', 'vitrin' ), JobQueue::pending() ],
			'jobs_late'      => [ __( 'Late jobs', 'vitrin' ), JobQueue::pending( JobQueue::LATE ) ],
			'jobs_failing'   => [ __( 'Failing jobs', 'vitrin' ), array_keys( JobQueue::failures() ) ],
			'cron_off'       => [ __( 'WP-Cron is switched off', 'vitrin' ), JobQueue::is_cron_off() ],
			'damaged_tables' => [ __( 'Damaged tables', 'vitrin' ), array_column( $damaged, 'short_name' ) ],
			'outdated_views' => [
				__( 'Outdated templates', 'vitrin' ),
				array_map( 'basename', OutdatedViewsNotice::copies() ),
			],
			'settings'       => [ __( 'Changed settings', 'vitrin' ), $this->changed_settings() ],
		];

		return $sections + [
			'vitrin' => [
				'label'  => __( 'Vitrin', 'vitrin' ),
				'fields' => array_map( static fn( array $field ): array => self::field( ...$field ), $fields ),
			],
		];
	}

	/**
	 * @param bool|int|string|array<string> $value
	 * @return array<string, string> `debug` is what gets copied, and is in English for whoever helps.
	 */
	private static function field( string $label, bool|int|string|array $value ): array {
		$text = is_array( $value ) ? implode( ', ', $value ) : (string) $value;

		[ $shown, $debug ] = match ( $value ) {
			true => [ __( 'Yes', 'vitrin' ), 'true' ],
			false => [ __( 'No', 'vitrin' ), 'false' ],
			[] => [ '—', 'none' ],
			default => [ $text, $text ],
		};
		return compact( 'label', 'debug' ) + [ 'value' => $shown ];
	}

	/** @return list<string> Those that differ from their defaults. A typed text or list is only named. */
	private function changed_settings(): array {
		$changed = [];
		foreach ( $this->settings->all() as $name => $value ) {
			$is_typed = is_array( $value )
				|| ( is_string( $value ) && ! isset( SettingsSchema::FIELDS[ $name ]['enum'] ) );
			if ( $value !== $this->settings->schema->default_of( $name ) ) {
				$changed[] = $is_typed ? $name : "$name=" . trim( (string) wp_json_encode( $value ), '"' );
			}
		}
		return $changed;
	}
}
