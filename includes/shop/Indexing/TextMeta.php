<?php
declare(strict_types=1);

namespace Vitrin\Indexing;

use Vitrin\Settings\Settings;

/**
 * The custom fields that the owner has named for search.
 *
 * @internal
 */
final class TextMeta {
	private const SETTING = 'search_fields';

	/** @return list<string> */
	public static function keys(): array {
		$settings = get_option( Settings::OPTION );
		return array_values(
			array_filter( is_array( $settings ) ? (array) ( $settings[ self::SETTING ] ?? [] ) : [], 'is_string' )
		);
	}

	/**
	 * @return list<string> Their texts, the variations' too. A field may hold a list, as a group of checkboxes does.
	 */
	public static function of( ProductRecord $record ): array {
		$keys  = array_flip( self::keys() );
		$texts = [];
		foreach ( $keys ? [ $record->meta, ...$record->variations ] : [] as $meta ) {
			foreach ( array_intersect_key( $meta, $keys ) as $stored ) {
				$values = [
					// phpcs:ignore WordPress.PHP.DiscouragedPHPFunctions -- WordPress's own function would make objects.
					is_serialized( $stored ) ? unserialize( $stored, [ 'allowed_classes' => false ] ) : $stored,
				];
				array_walk_recursive(
					$values,
					static function ( mixed $value ) use ( &$texts ): void {
						$texts[] = is_scalar( $value ) ? (string) $value : '';
					}
				);
			}
		}
		return array_values( array_unique( $texts ) );
	}
}
