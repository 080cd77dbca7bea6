<?php
declare(strict_types=1);

namespace Vitrin\Transfer;

use JsonException;

use const Vitrin\FILE;

/**
 * The exported file: a JSON object with Vitrin's version under `vitrin`, and a key for each section.
 *
 * @internal
 */
final class SettingsFile {
	/** Twice the largest export, in UTF-16. */
	public const MOST_BYTES = 8 * 1024 * 1024;

	private const VERSION = 'vitrin';

	/**
	 * Letters outside ASCII are escaped, since PowerShell garbles them in what it redirects.
	 *
	 * @param array<string, mixed> $sections
	 */
	public static function encode( array $sections ): string {
		return (string) wp_json_encode(
			[ self::VERSION => self::installed() ] + $sections,
			JSON_PRETTY_PRINT | JSON_UNESCAPED_SLASHES
		);
	}

	/** @return array<mixed> The sections, as yet unchecked. None if the file as a whole is refused. */
	public static function decode( string $bytes, TransferLog $log ): array {
		// PowerShell saves UTF-16. It and Notepad begin a file with a byte order mark, which JSON does not allow.
		$text  = str_starts_with( $bytes, "\xFF\xFE" ) ? mb_convert_encoding( $bytes, 'UTF-8', 'UTF-16LE' ) : $bytes;
		$text  = ltrim( $text, "\u{FEFF}" );
		$data  = null;
		$fault = match ( true ) {
			strlen( $bytes ) > self::MOST_BYTES =>
				/* translators: %s: a size, such as "8 MB". */
				sprintf( __( 'The file is larger than the limit of %s.', 'vitrin' ), size_format( self::MOST_BYTES ) ),
			! wp_is_valid_utf8( $text ) || str_contains( $text, "\0" ) =>
				__( 'The file is not text in UTF-8. Save it as that.', 'vitrin' ),
			'' === trim( $text ) => __( 'The file is empty.', 'vitrin' ),
			default => null,
		};
		try {
			$data = $fault ? null : json_decode( $text, true, 10, JSON_THROW_ON_ERROR );
		} catch ( JsonException $error ) {
			$fault = sprintf(
				/* translators: %s: an error message. */
				__( 'The file is not valid JSON (%s). It may be cut short, or have other text before or after the JSON.', 'vitrin' ),
				$error->getMessage()
			);
		}

		$fault ??= self::version_fault( is_array( $data ) ? $data[ self::VERSION ] ?? null : null );
		if ( $fault ) {
			$log->fault( '', $fault );
			return [];
		}
		return array_diff_key( (array) $data, [ self::VERSION => true ] );
	}

	public static function installed(): string {
		return get_file_data( FILE, [ 'version' => 'Version' ] )['version'];
	}

	private static function version_fault( mixed $version ): ?string {
		return match ( true ) {
			! is_string( $version ) || ! preg_match( '/^\d+\.\d[\w.+-]{0,30}\z/', $version ) => sprintf(
				/* translators: %s: a line of JSON. */
				__( 'The file is not an export of Vitrin’s settings, which begins with a version: %s.', 'vitrin' ),
				sprintf( '"%s": "%s"', self::VERSION, self::installed() )
			),
			version_compare( $version, self::installed(), '>' ) => sprintf(
				/* translators: 1: a version number. 2: a lower one. */
				__( 'The file is from Vitrin %1$s, which is newer than this site’s %2$s. Update Vitrin first.', 'vitrin' ),
				$version,
				self::installed()
			),
			default => null,
		};
	}
}
