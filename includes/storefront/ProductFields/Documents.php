<?php
declare(strict_types=1);

namespace Vitrin\ProductFields;

use Vitrin\Markup\PlainText;

// phpcs:disable WordPress.Security.EscapeOutput.ExceptionNotEscaped -- The message is text, escaped where it is shown.

/**
 * Files of the media library, stored as IDs with commas between them.
 *
 * @phpstan-type Document array{title: string, url: string, format: string}
 *
 * @internal
 */
final class Documents {
	public const MOST = 20;

	/** @return array<int, Document> By ID, less those that have been deleted. */
	public static function of( string $stored ): array {
		$ids = array_filter( wp_parse_id_list( $stored ) );
		_prime_post_caches( $ids, false );

		$documents = [];
		foreach ( array_filter( $ids, self::exists( ... ) ) as $id ) {
			$url   = (string) wp_get_attachment_url( $id );
			$name  = wp_basename( (string) wp_parse_url( $url, PHP_URL_PATH ) );
			$title = PlainText::title( (string) get_post_field( 'post_title', $id, 'raw' ) );

			$documents[ $id ] = [
				'title'  => '' === $title ? $name : $title,
				'url'    => $url,
				'format' => strtoupper( pathinfo( $name, PATHINFO_EXTENSION ) ),
			];
		}
		return $documents;
	}

	/**
	 * @param string $text IDs, addresses or file names.
	 * @throws Refusal If one is not in the media library. Nothing is downloaded.
	 */
	public static function read( string $text ): string {
		$names = array_diff( array_map( 'trim', explode( ',', strtr( $text, ";|\n", ',,,' ) ) ), [ '' ] );
		if ( count( $names ) > self::MOST ) {
			/* translators: %d: a number. */
			throw new Refusal( sprintf( __( 'There may be at most %d documents.', 'vitrin' ), self::MOST ) );
		}
		return implode( ',', array_unique( array_map( self::find( ... ), $names ) ) );
	}

	private static function find( string $name ): int {
		$ids = array_filter( ctype_digit( $name ) ? [ (int) $name ] : self::named( $name ), self::exists( ... ) );

		return match ( count( $ids ) ) {
			1 => reset( $ids ),
			0 => throw new Refusal(
				/* translators: %s: a file's name, address or ID. */
				sprintf( __( '“%s” is not in the media library. Upload it there first.', 'vitrin' ), $name )
			),
			default => throw new Refusal(
				/* translators: %s: a file's name. */
				sprintf( __( 'Several files in the media library are called “%s”. Give its whole address.', 'vitrin' ), $name )
			),
		};
	}

	/** @return array<int> The files with this address or name. */
	private static function named( string $name ): array {
		global $wpdb;

		$own = str_contains( $name, '//' ) ? attachment_url_to_postid( $name ) : 0;
		if ( $own ) {
			return [ $own ];
		}
		// Another site's address counts only with its place among the uploads, as after a move. Its file's name alone,
		// such as manual.pdf, could be another product's here.
		$file = rawurldecode( (string) preg_replace( '#^.*/uploads/(sites/\d+/)?#', '', $name ) );
		$ids  = $wpdb->get_col(
			$wpdb->prepare(
				"SELECT post_id FROM $wpdb->postmeta WHERE meta_key = '_wp_attached_file' AND ( meta_value = %s OR meta_value LIKE %s )",
				$file,
				'%/' . $wpdb->esc_like( $file )
			)
		);
		return array_map( 'intval', $ids );
	}

	private static function exists( int $id ): bool {
		$post = $id > 0 ? get_post( $id ) : null;

		return 'attachment' === $post?->post_type && 'inherit' === $post->post_status;
	}
}
