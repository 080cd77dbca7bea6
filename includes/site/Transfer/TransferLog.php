<?php
declare(strict_types=1);

namespace Vitrin\Transfer;

/**
 * What an export or an import has to say. A fault stops an import, and a warning does not.
 *
 * @internal
 */
final class TransferLog {
	private const MOST_SHOWN = 20;

	/** @var list<string> */
	public array $faults = [];

	/** @var list<string> */
	public array $warnings = [];

	/** @param bool $skips_missing A product or term that this site lacks is a warning, and not a fault. */
	public function __construct( public readonly bool $skips_missing = false ) {}

	/** @param string $place In the file, such as `badges[0][text]`. Empty for the file as a whole. */
	public function fault( string $place, string $text ): void {
		$this->faults[] = '' === $place ? $text : "$place: $text";
	}

	public function warn( string $place, string $text ): void {
		$this->warnings[] = "$place: $text";
	}

	/**
	 * Notes a fault unless the value fits the JSON schema.
	 *
	 * @param array<string, mixed> $schema
	 */
	public function fits( mixed $value, array $schema, string $place ): bool {
		// WordPress would take a text with commas for a list, and an empty text for an object.
		$is_list = 'array' === $schema['type'];
		$verdict = rest_validate_value_from_schema( $is_list && ! is_array( $value ) ? null : $value, $schema, $place );
		if ( is_wp_error( $verdict ) ) {
			$this->fault( '', $verdict->get_error_message() );
		}
		return ! is_wp_error( $verdict );
	}

	/**
	 * Notes a fault for each key that is not known.
	 *
	 * @param array<mixed> $given
	 * @param list<string> $known
	 */
	public function refuse_unknown( array $given, array $known, string $place ): void {
		foreach ( array_diff( array_map( 'strval', array_keys( $given ) ), $known ) as $key ) {
			$key  = mb_substr( $key, 0, 60 );
			$near = array_filter( $known, static fn( string $name ) => self::is_near( $key, $name ) );
			$this->fault(
				$place,
				/* translators: %s: a name in an imported file. */
				sprintf( __( 'This version of Vitrin has no “%s”.', 'vitrin' ), $key )
					/* translators: %s: the name of a setting. */
					. ( $near ? ' ' . sprintf( __( 'Is it “%s”?', 'vitrin' ), current( $near ) ) : '' )
			);
			if ( count( $this->faults ) > self::MOST_SHOWN ) {
				return;
			}
		}
	}

	/** The faults, one to a line. */
	public function refusal(): string {
		$more = count( $this->faults ) > self::MOST_SHOWN ? [ '…' ] : [];

		return implode(
			"\n",
			[ __( 'Nothing was imported.', 'vitrin' ), ...array_slice( $this->faults, 0, self::MOST_SHOWN ), ...$more ]
		);
	}

	private static function is_near( string $typed, string $name ): bool {
		return levenshtein( strtolower( $typed ), strtolower( $name ) ) <= 2;
	}
}
