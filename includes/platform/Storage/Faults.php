<?php
declare(strict_types=1);

namespace Vitrin\Storage;

/**
 * The record of what was found damaged. `Admin\FaultNotice` shows it to the owner.
 *
 * @internal
 */
final class Faults {
	/** Maps each fault to the table, option or part that it concerns. */
	public const OPTION = 'vitrin_faults';

	/** @param string $fault A key that `FaultNotice::message()` turns into a sentence, in the reader's language. */
	public static function report( string $fault, string $subject = '' ): void {
		update_option( self::OPTION, [ $fault => $subject ] + self::all(), true );
	}

	public static function withdraw( string $fault, string $subject ): void {
		if ( ( self::all()[ $fault ] ?? null ) === $subject ) {
			update_option( self::OPTION, array_diff_key( self::all(), [ $fault => true ] ), true );
		}
	}

	/** @return array<string> */
	public static function all(): array {
		$stored = get_option( self::OPTION );
		return is_array( $stored ) ? array_filter( $stored, 'is_string' ) : [];
	}
}
