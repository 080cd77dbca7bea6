<?php
/**
 * Builders for PHP tests and for the PHP that browser tests run. They go through WooCommerce's own classes.
 */

declare(strict_types=1);

function id_of( $sku ) {
	return wc_get_product_id_by_sku( $sku );
}

function term_id( $name, $taxonomy, $parent = 0 ) {
	$term = get_term_by( 'name', $name, $taxonomy );
	return $term ? $term->term_id : wp_insert_term( $name, $taxonomy, [ 'parent' => $parent ] )['term_id'];
}

function make_product( $props = [], $type = WC_Product_Simple::class ) {
	$product = new $type();
	$product->set_props(
		$props + [
			'name'          => 'Test product',
			'regular_price' => '80',
		]
	);
	$product->save();
	return $product->get_id();
}

/** Each variation is its props. They get the sizes V0, V1 and so on. */
function make_variable( $variations, $props = [] ) {
	$attribute = new WC_Product_Attribute();
	$attribute->set_name( 'Size' );
	$attribute->set_options( array_map( fn( $index ) => "V$index", array_keys( $variations ) ) );
	$attribute->set_variation( true );

	$id = make_product( $props + [ 'attributes' => [ $attribute ] ], WC_Product_Variable::class );
	foreach ( $variations as $index => $variation ) {
		make_product(
			$variation + [
				'parent_id'  => $id,
				'attributes' => [ 'size' => "V$index" ],
			],
			WC_Product_Variation::class
		);
	}
	WC_Product_Variable::sync( $id );
	return $id;
}

function change_product( $id, $props ) {
	$product = wc_get_product( $id );
	$product->set_props( $props );
	$product->save();
}

function make_coupon( $code, $props ) {
	$coupon = new WC_Coupon();
	$coupon->set_props( $props + [ 'code' => $code ] );
	$coupon->save();
}

function make_user( $role ) {
	return wp_insert_user(
		[
			'user_login' => $role,
			'user_pass'  => 'password',
			'user_email' => "$role@example.com",
			'role'       => $role,
		]
	);
}

/** Changes the settings of the demo's free shipping in Sweden. */
function set_free_shipping( $changes ) {
	$method = current(
		wp_list_filter( current( WC_Shipping_Zones::get_zones() )['shipping_methods'], [ 'id' => 'free_shipping' ] )
	);
	update_option( $method->get_instance_option_key(), $changes + get_option( $method->get_instance_option_key() ) );
	WC_Cache_Helper::get_transient_version( 'shipping', true );
}

/** Runs a function with Vitrin's clock set back by some days. */
function days_ago( $days, $run ) {
	$clock  = fn() => time() - (int) ( $days * DAY_IN_SECONDS );
	add_filter( 'vitrin_now', $clock, 20 );
	$result = $run();
	remove_filter( 'vitrin_now', $clock, 20 );
	return $result;
}

/** A product with a past: each step is the props it got that many days ago. */
function make_with_past( $steps, $props = [] ) {
	$id = 0;
	foreach ( $steps as $days => $step ) {
		$id = days_ago( $days, fn() => $id ? change_product( $id, $step ) : make_product( $step + $props ) ) ?? $id;
	}
	return $id;
}

/** Products, variations and posts that no guest may see. The word "secret" is in every text of theirs. */
function make_secrets() {
	$ids = [];
	foreach ( [
		[ 'draft', '' ],
		[ 'private', '' ],
		[ 'pending', '' ],
		[ 'trash', '' ],
		[ 'publish', 'word' ],
	] as [ $status, $password ] ) {
		$props = [
			'name'              => "Secret wool $status",
			'sku'               => "secret-$status",
			'description'       => 'Secret',
			'short_description' => 'Secret',
			'status'            => $status,
			'post_password'     => $password,
		];
		$id    = make_variable(
			[
				[
					'description' => 'Secret',
					'sale_price'  => '10',
				],
			],
			$props
		);
		$post  = wp_insert_post(
			[
				// WordPress itself shows the title of a post with a password.
				'post_title'    => $password ? 'Locked wool' : 'Secret wool',
				'post_content'  => 'Secret wool',
				'post_status'   => $status,
				'post_password' => $password,
			]
		);
		array_push( $ids, $id, $id + 1, $post );
	}
	return $ids;
}
