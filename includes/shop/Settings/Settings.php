<?php
declare(strict_types=1);

namespace Vitrin\Settings;

use WP_Error;

/**
 * The one option. A missing or invalid stored value reads as its default.
 *
 * @internal
 */
final class Settings {
	public const OPTION = 'vitrin_settings';

	/**
	 * The start of a filter's name, which ends with a setting's. It gets a new value, and says why that is refused. It
	 * must change nothing, since the value may not be saved after all.
	 */
	public const FAULT = 'vitrin_setting_fault_';

	public function __construct( public readonly SettingsSchema $schema ) {}

	/**
	 * Stores the option at once, since a missing option costs a query on every page. Setting `tracking_with_tax` marks
	 * the install as new, so that the migration in `Tracking\TrackingTaxDefault` leaves it alone.
	 */
	public function register(): void {
		add_action(
			'init',
			static fn() => false === get_option( self::OPTION )
				&& add_option( self::OPTION, [ 'tracking_with_tax' => false ], '', true )
		);
	}

	/** @param key-of<SettingsSchema::FIELDS> $name */
	public function is_on( string $name ): bool {
		return (bool) $this->get( $name );
	}

	/** @param key-of<SettingsSchema::FIELDS> $name */
	public function number( string $name ): int {
		return (int) $this->get( $name );
	}

	/** @param key-of<SettingsSchema::FIELDS> $name */
	public function text( string $name ): string {
		$value = $this->get( $name );
		return is_array( $value ) ? implode( ',', $value ) : (string) $value;
	}

	/** @return array<string, bool|int|string|list<string>> */
	public function all(): array {
		$names = array_keys( SettingsSchema::FIELDS );
		return array_combine( $names, array_map( $this->get( ... ), $names ) );
	}

	/**
	 * Saves all of the changes or none. Stored keys that this version does not know are kept.
	 *
	 * @param array<mixed> $changes
	 * @param list<string> $resets  Settings that are to follow their defaults again.
	 */
	public function update( array $changes, array $resets = [] ): ?WP_Error {
		$valid = [];
		foreach ( $changes as $name => $value ) {
			$valid[ $name ] = $this->validate( (string) $name, $value );
			$fault          = null === $valid[ $name ] ? null : $this->fault( (string) $name, $valid[ $name ] );
			if ( '' !== $fault ) {
				return new WP_Error(
					'vitrin_invalid_setting',
					null === $fault
						? sprintf(
							/* translators: %s: the name of a setting. */
							__( 'Nothing was saved: the value of “%s” is not allowed.', 'vitrin' ),
							$this->schema->label( (string) $name )
						)
						: __( 'Nothing was saved.', 'vitrin' ) . " $fault",
					[
						'status'  => 400,
						'setting' => $name,
					]
				);
			}
		}
		// update_option() answers false both to a failed write and to a value that is there already.
		$before = $this->stored();
		$after  = array_diff_key( array_replace( $before, $valid ), array_flip( $resets ) );
		if ( $after !== $before && ! update_option( self::OPTION, $after, true ) ) {
			return new WP_Error(
				'vitrin_settings_failed',
				__( 'Nothing was saved: the database refused the change.', 'vitrin' ),
				[ 'status' => 500 ]
			);
		}
		return null;
	}

	/**
	 * @param bool|int|string|list<string> $value One that fits the setting's schema.
	 * @return string Why the setting's feature refuses it, or '' if it does not.
	 */
	public function fault( string $name, bool|int|string|array $value ): string {
		// phpcs:ignore WordPress.NamingConventions.PrefixAllGlobals -- It has the prefix.
		return $value === $this->get( $name ) ? '' : (string) apply_filters( self::FAULT . $name, '', $value );
	}

	/** Whether a value has been stored, even if it is the default. */
	public function is_chosen( string $name ): bool {
		return isset( $this->stored()[ $name ] );
	}

	public static function capability(): string {
		return current_user_can( 'manage_woocommerce' ) ? 'manage_woocommerce' : 'manage_options';
	}

	/** @return bool|int|string|list<string> */
	private function get( string $name ): bool|int|string|array {
		return $this->validate( $name, $this->stored()[ $name ] ?? null ) ?? $this->schema->default_of( $name );
	}

	/** @return array<mixed> */
	private function stored(): array {
		$stored = get_option( self::OPTION );
		return is_array( $stored ) ? $stored : [];
	}

	/** @return bool|int|string|list<string>|null */
	private function validate( string $name, mixed $value ): bool|int|string|array|null {
		$field = SettingsSchema::FIELDS[ $name ] ?? null;
		$fits  = 'array' === ( $field['type'] ?? '' ) ? is_array( $value ) : is_scalar( $value );
		if ( ! $field || ! $fits || true !== rest_validate_value_from_schema( $value, $field, $name ) ) {
			return null;
		}
		return rest_sanitize_value_from_schema( $value, $field, $name );
	}
}
