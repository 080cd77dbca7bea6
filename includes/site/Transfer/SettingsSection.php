<?php
declare(strict_types=1);

namespace Vitrin\Transfer;

use Vitrin\Settings\Settings;
use Vitrin\Settings\SettingsSchema;

/**
 * The settings of the settings screen, by name.
 *
 * @internal
 */
final class SettingsSection implements Section {
	public const NAME = 'settings';

	public function __construct( private readonly Settings $settings ) {}

	/**
	 * A setting that follows the shop's country is null, so that one country's price rule is not carried to another.
	 *
	 * @return array<string, bool|int|string|list<string>|null>
	 */
	public function export( TransferLog $log ): array {
		$values = $this->settings->all();
		foreach ( SettingsSchema::BY_COUNTRY as $name ) {
			$values[ $name ] = $this->settings->is_chosen( $name ) ? $values[ $name ] : null;
		}
		return $values;
	}

	public function plan( mixed $given, TransferLog $log ): ?SectionChange {
		if ( ! $log->fits( is_array( $given ) ? $given : null, [ 'type' => 'object' ], self::NAME ) ) {
			return null;
		}
		$log->refuse_unknown( $given, array_keys( SettingsSchema::FIELDS ), self::NAME );

		$now  = $this->export( $log );
		$rows = [];
		foreach ( array_intersect_key( SettingsSchema::FIELDS, $given ) as $name => $field ) {
			$place    = self::NAME . "[$name]";
			$is_reset = null === $given[ $name ] && in_array( $name, SettingsSchema::BY_COUNTRY, true );
			if ( ! $is_reset && ! $log->fits( $given[ $name ], $field, $place ) ) {
				continue;
			}
			$value = $is_reset ? null : rest_sanitize_value_from_schema( $given[ $name ], $field );
			$fault = $is_reset ? '' : $this->settings->fault( $name, $value );
			if ( '' !== $fault ) {
				$log->fault( $place, $fault );
			} elseif ( $value !== $now[ $name ] ) {
				$rows[] = [
					'name' => $name,
					'from' => $now[ $name ],
					'to'   => $value,
				];
			}
		}

		// Only what differs is saved, as on the settings screen.
		$values = array_column( $rows, 'to', 'name' );
		$resets = array_filter( $values, 'is_null' );
		$save   = fn(): bool => ! $this->settings->update( array_diff_key( $values, $resets ), array_keys( $resets ) );

		return $rows ? new SectionChange( $rows, $save ) : null;
	}
}
