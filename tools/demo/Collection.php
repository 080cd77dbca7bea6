<?php
declare(strict_types=1);

namespace Vitrin\Demo;

/** The photographed products, which fill the home page and the shop's first page. */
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
		[ 'Fell Knit', 'Clothing', 1395, 1095, 'girls-in-the-hills', [ 0.5, 0.5, 1.45 ], [ 0.52, 0.48, 2.4 ] ],
		[ 'Town Bicycle', 'Accessories', 8995, null, 'road-sport', [ 0.72, 0.6, 1.0 ], [ 0.5, 0.35, 1.8 ] ],
		[ 'Oak Bar Stool', 'Home', 1895, null, 'Image-table', [ 0.5, 0.65, 1.15 ], [ 0.3, 0.7, 1.9 ] ],
		[ 'Studio Headphones', 'Accessories', 1695, null, 'man-person-music', [ 0.5, 0.3, 1.4 ], [ 0.45, 0.22, 2.6 ] ],
		[ 'Tarn Cardigan', 'Clothing', 1595, null, 'girls-in-the-hills', [ 0.665, 0.53, 1.45 ], [ 0.66, 0.52, 2.4 ] ],
		[ 'Walnut Side Table', 'Home', 2795, 2195, 'tree-branch', [ 0.6, 0.7, 1.35 ], [ 0.6, 0.72, 2.2 ] ],
		[ 'Turntable', 'Home', 3495, null, 'music-needle', [ 0.62, 0.5, 1.05 ], [ 0.45, 0.45, 1.3 ] ],
		[ 'Courier Bicycle', 'Accessories', 6995, null, 'orange-wall', [ 0.55, 0.75, 1.4 ], [ 0.55, 0.85, 1.9 ] ],
		[ 'Stairwell Print', 'Home', 495, null, 'hand-light', [ 0.5, 0.5, 1.0 ], [ 0.4, 0.3, 1.8 ] ],
		[ 'Fringed Wrap', 'Clothing', 695, 495, 'girls-in-the-hills', [ 0.57, 0.68, 2.7 ], [ 0.57, 0.6, 1.7 ] ],
		[ 'Sheer Curtain', 'Home', 795, null, 'table-wood-house', [ 0.25, 0.4, 1.1 ], [ 0.75, 0.35, 1.3 ] ],
		[ 'Tall Green Canister', 'Home', 245, 195, 'sun-glass', [ 0.76, 0.42, 2.1 ], [ 0.76, 0.35, 3.0 ] ],
		[ 'Breakfast Tumbler', 'Home', 165, null, 'drinkware', [ 0.47, 0.58, 2.8 ], [ 0.45, 0.62, 1.6 ] ],
		[ 'Midnight Blouse', 'Clothing', 995, null, 'white-black', [ 0.5, 0.7, 1.3 ], [ 0.5, 0.75, 1.8 ] ],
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
				sale: $sizes ? null : $sale,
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
						new Draft( price: $price, sale: $sale, attributes: [ 'pa_size' => [ $size ] ] ),
					$sizes
				),
				ratings: $index % 3 ? [] : [ 5, 5, 4 ],
				sales: 900 - abs( $index - 13 ),
				days_old: $index < 2 ? $index + 1 : 31 + (int) ( $index > 7 ),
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
