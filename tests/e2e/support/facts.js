/** With tax: 750 ml of oil for 100 kr, and 250 g, 500 g and 1 kg of coffee for 100, 150 and 250 kr. */
export const makeGroceries = ( shop ) =>
	shop.php( `
		$named = fn( $name ) => [ 'name' => $name, 'slug' => strtolower( $name ), 'sku' => strtolower( $name ) ];
		$coffee = make_variable( [ [], [ 'regular_price' => '120' ], [ 'regular_price' => '200' ] ], $named( 'Coffee' ) );
		[ $small, , $large ] = wc_get_product( $coffee )->get_children();
		foreach ( [ make_product( $named( 'Oil' ) ) => '750 ml', $coffee => '500 g', $small => '250 g', $large => '1 kg' ] as $id => $amount ) {
			update_post_meta( $id, '_vitrin_content', $amount );
		}` );

export const unitPrices = ( scope ) =>
	scope.getByText( /^Unit price/ ).filter( { visible: true } );
