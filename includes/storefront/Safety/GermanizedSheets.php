<?php
declare(strict_types=1);

namespace Vitrin\Safety;

use Vitrin\Markup\PlainText;
use Vitrin\ProductFields\Field;

/**
 * The safety information that Germanized has stored, whether it still runs or not.
 *
 * @internal
 */
final class GermanizedSheets {
	public static function of_product( int $id ): SafetySheet {
		$html = htmlspecialchars_decode( Field::text( 'post', $id, '_safety_instructions' ) );
		$ids  = array_filter( (array) get_post_meta( $id, '_safety_attachment_ids', true ), 'is_numeric' );
		$own  = new SafetySheet(
			warnings: '' === $html ? [] : PlainText::lines( wpautop( strip_shortcodes( $html ) ) ),
			documents: array_values( array_filter( wp_parse_id_list( $ids ) ) )
		);
		return $own->over( self::of_manufacturer( Field::text( 'post', $id, '_manufacturer_slug' ) ) );
	}

	public static function of_brand( int $id ): SafetySheet {
		return self::of_manufacturer( Field::text( 'term', $id, 'manufacturer' ) );
	}

	private static function of_manufacturer( string $slug ): SafetySheet {
		$term = '' === $slug ? [] : self::term( $slug );

		return $term
			? new SafetySheet(
				self::party( $term['id'], 'formatted_address', $term['name'] ),
				self::party( $term['id'], 'formatted_eu_address', '' )
			)
			: new SafetySheet();
	}

	/** Germanized prints only the address, so owners have mostly put the name in it. */
	private static function party( int $term_id, string $key, string $name ): ?Party {
		$address = implode( "\n", PlainText::lines( nl2br( Field::text( 'term', $term_id, $key ) ) ) );

		return '' === $address
			? null
			: new Party( false === mb_stripos( $address, $name ) ? $name : '', $address, is_free_text: true );
	}

	/**
	 * By SQL, since WordPress gives no term of a taxonomy whose plugin has been deactivated.
	 *
	 * @return array{id: int, name: string}|array{}
	 */
	private static function term( string $slug ): array {
		global $wpdb;

		$key  = "manufacturer:$slug:" . wp_cache_get_last_changed( 'terms' );
		$term = wp_cache_get( $key, 'vitrin' );
		if ( ! is_array( $term ) ) {
			$term = (array) $wpdb->get_row(
				$wpdb->prepare(
					"SELECT t.term_id, t.name FROM $wpdb->terms t
						INNER JOIN $wpdb->term_taxonomy x ON x.term_id = t.term_id
					WHERE x.taxonomy = 'product_manufacturer' AND t.slug = %s",
					$slug
				)
			);
			wp_cache_set( $key, $term, 'vitrin', DAY_IN_SECONDS );
		}
		return isset( $term['term_id'], $term['name'] )
			? [
				'id'   => (int) $term['term_id'],
				'name' => PlainText::title( (string) $term['name'] ),
			]
			: [];
	}
}
