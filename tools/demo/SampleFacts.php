<?php
declare(strict_types=1);

namespace Vitrin\Demo;

/** Sample safety information on a brand, and the content amounts of two products. */
final class SampleFacts {
	private const BRAND = [
		'_vitrin_manufacturer_name'    => 'Demo Works (a sample)',
		'_vitrin_manufacturer_address' => "Exempelgatan 1\n111 11 Stockholm",
		'_vitrin_manufacturer_country' => 'SE',
		'_vitrin_manufacturer_contact' => 'safety@example.com',
	];

	private const PRODUCTS = [
		'apothecary-jars' => [
			'_vitrin_content'  => '3 pcs',
			'_vitrin_warnings' => "Glass can break.\nNot for hot liquids.",
		],
		'sheer-curtain'   => [ '_vitrin_content' => '2.5 m' ],
	];

	public static function create(): void {
		$brand = get_term_by( 'name', 'Hemma', 'product_brand' );
		foreach ( self::BRAND as $key => $value ) {
			update_term_meta( $brand->term_id ?? 0, $key, $value );
		}
		foreach ( self::PRODUCTS as $sku => $meta ) {
			foreach ( $meta as $key => $value ) {
				update_post_meta( wc_get_product_id_by_sku( $sku ), $key, $value );
			}
		}
	}
}
