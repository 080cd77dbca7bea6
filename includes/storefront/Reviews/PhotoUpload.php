<?php
declare(strict_types=1);

namespace Vitrin\Reviews;

use WP_Error;

/**
 * The photos that come with one review. They are read only after WordPress's duplicate and flood checks have passed,
 * and a review that has any waits for a moderator.
 *
 * @phpstan-type Upload array{name: string, path: string, error: int}
 *
 * @internal
 */
final class PhotoUpload {
	public const FIELD = 'vitrin-photos';

	/** @var list<string>|WP_Error|null The new JPEGs. WordPress asks twice whether a comment is approved. */
	private array|WP_Error|null $photos = null;

	/** @param array<mixed> $posted As in `$_FILES`. */
	public function __construct( private readonly PhotoRules $rules, private readonly array $posted ) {}

	/**
	 * @param array<mixed> $posted
	 * @return list<Upload>
	 */
	public static function files_in( array $posted ): array {
		$field = (array) ( $posted[ self::FIELD ] ?? [] );
		$field = array_map( static fn( mixed $values ): array => (array) $values, $field );
		$files = [];
		foreach ( $field['error'] ?? [] as $key => $error ) {
			if ( UPLOAD_ERR_NO_FILE !== $error ) {
				$files[] = [
					'name'  => is_int( $error ) ? (string) $field['name'][ $key ] : '',
					'path'  => is_int( $error ) ? (string) $field['tmp_name'][ $key ] : '',
					'error' => is_int( $error ) ? $error : UPLOAD_ERR_PARTIAL,
				];
			}
		}
		return $files;
	}

	public function register(): void {
		if ( self::files_in( $this->posted ) ) {
			add_filter( 'pre_comment_approved', [ $this, 'hold_or_refuse' ], PHP_INT_MAX );
			// Before the moderator is told.
			add_action( 'comment_post', [ $this, 'keep' ], 0 );
		}
	}

	public function hold_or_refuse( mixed $status ): mixed {
		if ( $status instanceof WP_Error ) {
			return $status;
		}
		$this->photos ??= $this->read();

		return match ( true ) {
			$this->photos instanceof WP_Error => $this->photos,
			in_array( $status, [ 'spam', 'trash' ], true ) => $status,
			default => 0,
		};
	}

	public function keep( mixed $review_id ): void {
		if ( is_array( $this->photos ) && ! ReviewPhotos::hold( (int) $review_id, $this->photos ) ) {
			wp_delete_comment( (int) $review_id, true );
			wp_die( esc_html__( 'The photos could not be saved. Please try again.', 'vitrin' ) );
		}
	}

	/** @return list<string>|WP_Error */
	private function read(): array|WP_Error {
		$files = self::files_in( $this->posted );
		if ( ! $this->rules->are_welcome() ) {
			return self::refusal( __( 'We no longer take photos with reviews. Please send yours without them.', 'vitrin' ) );
		}
		if ( count( $files ) > $this->rules->most() ) {
			return self::refusal( $this->rules->refusals()['count'] );
		}
		// All are checked before the first is decoded, which is slow.
		foreach ( $files as $file ) {
			$fault = $this->fault_of( $file );
			if ( '' !== $fault ) {
				return self::refusal( $fault, $file['name'] );
			}
		}
		$photos = [];
		foreach ( $files as $file ) {
			$photo = PhotoEncoder::encode( $file['path'] );
			if ( null === $photo ) {
				return self::refusal( __( 'The photo could not be read.', 'vitrin' ), $file['name'] );
			}
			$photos[] = $photo;
		}
		return $photos;
	}

	/** @param Upload $file */
	private function fault_of( array $file ): string {
		$refusals = $this->rules->refusals();
		if ( UPLOAD_ERR_OK !== $file['error'] ) {
			return in_array( $file['error'], [ UPLOAD_ERR_INI_SIZE, UPLOAD_ERR_FORM_SIZE ], true )
				? $refusals['size']
				: __( 'The photo did not arrive whole. Please try again.', 'vitrin' );
		}
		// The type is read from the content, whatever the name and the browser say.
		// phpcs:ignore WordPress.PHP.NoSilencedErrors -- It warns about a file that is too short to be an image.
		$image = @getimagesize( $file['path'] );

		return match ( true ) {
			filesize( $file['path'] ) > $this->rules->bytes() => $refusals['size'],
			! $image || ! in_array( $image['mime'], PhotoRules::TYPES, true ) => $refusals['type'],
			$image[0] * $image[1] > PhotoRules::MEGAPIXELS * 1000000 => $refusals['pixels'],
			default => '',
		};
	}

	private static function refusal( string $reason, string $name = '' ): WP_Error {
		// WordPress prints it as HTML.
		return new WP_Error( 'vitrin_review_photo', esc_html( '' === $name ? $reason : "$name: $reason" ), 400 );
	}
}
