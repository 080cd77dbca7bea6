<?php
declare(strict_types=1);

namespace Vitrin\Demo;

use Vitrin\BoughtTogether\CompanionLists;

/** The owner's choice of what is bought together. The demo has no orders to learn from. */
final class Companions {
	private const BY_SKU = [
		'fell-knit'       => [ 'fringed-wrap', 'straw-sun-hat' ],
		'midnight-blouse' => [ 'tarn-cardigan', 'straw-sun-hat' ],
		'butterfly-chair' => [ 'walnut-side-table', 'stoneware-planter', 'stairwell-print' ],
	];

	public static function choose(): void {
		foreach ( self::BY_SKU as $sku => $companions ) {
			update_post_meta(
				wc_get_product_id_by_sku( $sku ),
				CompanionLists::CHOSEN,
				array_map( 'wc_get_product_id_by_sku', $companions )
			);
		}
	}
}
