export const STATED =
	/Lowest price in the 30 days before the sale:\s*100,00\skr/;

/**
 * Three products that cost 100 kr for months and then 150 kr for two days. Reduced Lamp and the first of Coat's five
 * sizes are now 75 kr. Dearer Lamp is "on sale" at 112,50 kr.
 */
export const makeSales = ( shop ) =>
	shop.php( `
		$category = [ 'category_ids' => [ term_id( 'Claimed', 'product_cat' ) ] ];
		foreach ( [ 'Reduced Lamp' => '60', 'Dearer Lamp' => '90' ] as $name => $sale ) {
			make_with_past( [ 90 => compact( 'name' ), 3 => [ 'regular_price' => '120' ], 1 => [ 'sale_price' => $sale ] ], $category );
		}
		$coat = days_ago( 90, fn() => make_variable( array_fill( 0, 5, [] ), [ 'name' => 'Coat' ] + $category ) );
		$size = wc_get_product( $coat )->get_children()[0];
		days_ago( 3, fn() => change_product( $size, [ 'regular_price' => '120' ] ) );
		days_ago( 1, fn() => change_product( $size, [ 'sale_price' => '60' ] ) );` );
