<?php
declare(strict_types=1);

namespace Vitrin\Demo;

/** The photographed products on the home page. */
final class Collection {
	/** Name, category, price, sale price, photo, its focus, and the focus of a detail. */
	private const PRODUCTS = [
		[ 'Harbour Parka', 'Clothing', 2495, null, 'man-person-winter', [ 0.5, 0.5, 1.0 ], [ 0.5, 0.35, 1.4 ] ],
		[ 'Ribbed Vase', 'Home', 445, null, 'white-vase', [ 0.5, 0.6, 1.0 ], [ 0.5, 0.7, 2.0 ] ],
		[ 'Straw Sun Hat', 'Accessories', 595, 395, 'white-black', [ 0.5, 0.5, 1.0 ], [ 0.5, 0.3, 1.5 ] ],
		[ 'Apothecary Jars', 'Home', 345, null, 'sun-glass', [ 0.5, 0.6, 1.0 ], [ 0.7, 0.42, 2.0 ] ],
		[ 'Stoneware Planter', 'Home', 295, null, 'tree-branch', [ 0.5, 0.4, 1.0 ], [ 0.5, 0.35, 1.8 ] ],
		[ 'Twin-Lens Camera', 'Accessories', 3995, null, 'watch-hand', [ 0.5, 0.5, 1.4 ], [ 0.5, 0.5, 2.6 ] ],
		[ 'Butterfly Chair', 'Home', 4995, 3995, 'table-wood-house', [ 0.55, 0.6, 1.0 ], [ 0.55, 0.7, 1.6 ] ],
		[ 'Glass Bud Vase', 'Home', 195, null, 'plant-white', [ 0.38, 0.5, 1.0 ], [ 0.32, 0.7, 1.8 ] ],
		[ 'Milk Bottle', 'Home', 145, null, 'drinkware', [ 0.5, 0.6, 1.0 ], [ 0.65, 0.5, 1.8 ] ],
		[ 'Travel Typewriter', 'Home', 2195, null, 'writing-typing', [ 0.5, 0.5, 1.0 ], [ 0.5, 0.55, 1.4 ] ],
	];

	public function __construct( private readonly Photos $photos ) {}

	public function create(): void {
		$drafts = [];
		foreach ( self::PRODUCTS as $index => [ $name, $category, $price, $sale, $photo, $focus, $detail ] ) {
			$sizes    = 'Clothing' === $category ? [ 'Small', 'Medium', 'Large' ] : [];
			$drafts[] = new Draft(
				name: $name,
				sku: sanitize_title( $name ),
				price: $sizes ? null : $price,
				sale: $sale,
				stock: 'Twin-Lens Camera' === $name ? 0 : null,
				images: [ $this->photos->photo( $photo, $focus ), $this->photos->photo( $photo, $detail ) ],
				terms: [
					'product_cat'   => [ $category ],
					'product_tag'   => [ 'Studio' ],
					'product_brand' => [ 'Home' === $category ? 'Hemma' : 'Norrsken' ],
				],
				attributes: $sizes ? [ 'pa_size' => $sizes ] : [],
				variations: array_map(
					static fn( string $size ): Draft =>
						new Draft( price: $price, attributes: [ 'pa_size' => [ $size ] ] ),
					$sizes
				),
				ratings: $index % 3 ? [] : [ 5, 5, 4 ],
				sales: 60 - $index,
				days_old: $index < 2 ? $index + 1 : $index + 30,
				summary: 'From the studio collection: made in small runs, from materials that age well.',
			);
		}

		$writer = new ProductWriter();
		$ids    = $writer->write( $drafts );
		foreach ( $ids as $index => $id ) {
			// First in the shop's own order.
			$GLOBALS['wpdb']->update(
				$GLOBALS['wpdb']->posts,
				[ 'menu_order' => $index - count( $ids ) ],
				[ 'ID' => $id ]
			);
			update_post_meta(
				$id,
				'_crosssell_ids',
				array_values( array_diff( [ $ids[7], $ids[8], $ids[4] ], [ $id ] ) )
			);
		}
		$writer->finish();
	}
}
