<?php
declare(strict_types=1);

namespace Vitrin\Catalog;

use Vitrin\Settings\Settings;

/** The numbers, other than the price, that products can be filtered by. */
final class NumberFields {
	/** @return list<string> */
	public static function all(): array {
		$settings = get_option( Settings::OPTION );
		$fields   = is_array( $settings ) ? array_filter( (array) ( $settings['number_fields'] ?? [] ), 'is_string' ) : [];

		return array_values( array_unique( [ 'width', 'length', 'height', 'weight', ...wc_get_attribute_taxonomy_names(), ...$fields ] ) );
	}
}
