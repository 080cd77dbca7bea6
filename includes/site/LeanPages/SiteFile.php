<?php
declare(strict_types=1);

namespace Vitrin\LeanPages;

/**
 * Reads a script or a stylesheet of this site from the disk, by its address.
 *
 * @internal
 */
final class SiteFile {
	/** Null for another site's file, and for an address that PHP answers. */
	public static function read( string $url ): ?string {
		$address = self::plain( $url );
		$folders = [
			plugins_url() => WP_PLUGIN_DIR,
			content_url() => WP_CONTENT_DIR,
			site_url()    => untrailingslashit( ABSPATH ),
		];
		foreach ( $folders as $folder_url => $folder ) {
			$start = self::plain( $folder_url ) . '/';
			$file  = "$folder/" . substr( $address, strlen( $start ) );
			if ( str_starts_with( $address, $start ) && preg_match( '/^(?!.*\.\.).+\.(m?js|css)\z/', $address ) ) {
				// phpcs:ignore WordPress.WP.AlternativeFunctions -- A local file.
				return is_file( $file ) && is_readable( $file ) ? (string) file_get_contents( $file ) : null;
			}
		}
		return null;
	}

	public static function is_elsewhere( string $url ): bool {
		return ! in_array( self::host( $url ), [ self::host( site_url() ), self::host( content_url() ) ], true );
	}

	/** Its host and path. */
	private static function plain( string $url ): string {
		return self::host( $url ) . rawurldecode( (string) wp_parse_url( $url, PHP_URL_PATH ) );
	}

	private static function host( string $url ): string {
		return (string) ( wp_parse_url( $url, PHP_URL_HOST ) ?? wp_parse_url( site_url(), PHP_URL_HOST ) );
	}
}
