<?php
declare(strict_types=1);

namespace Vitrin\ProductFields;

/**
 * Tells page caches when a field of a brand or of a published product has changed, however it was written.
 *
 * @internal
 */
final class FieldChanges {
	/** An action. A block on any page may show the field. */
	public const CHANGED = 'vitrin_fields_changed';

	/** @param string $keys A pattern for the meta keys. */
	public function __construct( private readonly string $keys ) {}

	public function register(): void {
		foreach ( [ 'added', 'updated', 'deleted' ] as $change ) {
			add_action( "{$change}_post_meta", [ $this, 'notice_product' ], 10, 3 );
			add_action( "{$change}_term_meta", [ $this, 'notice_term' ], 10, 3 );
		}
	}

	public static function announce(): void {
		do_action( self::CHANGED ); // phpcs:ignore WordPress.NamingConventions.PrefixAllGlobals -- It has the prefix.
	}

	public function notice_product( mixed $meta_id, mixed $id, mixed $key ): void {
		if ( preg_match( $this->keys, (string) $key ) && 'publish' === get_post_status( (int) $id ) ) {
			self::announce();
		}
	}

	public function notice_term( mixed $meta_id, mixed $id, mixed $key ): void {
		if ( preg_match( $this->keys, (string) $key ) ) {
			self::announce();
		}
	}
}
