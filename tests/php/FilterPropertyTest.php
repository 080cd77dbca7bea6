<?php
declare(strict_types=1);

namespace Vitrin\Tests;

use Vitrin\Indexing\IndexingSubject;
use Vitrin\Plugin;
use WC_Product_Grouped;
use WC_Tax;

// phpcs:disable WordPress.WP.AlternativeFunctions -- Only mt_rand() can be seeded.

/**
 * Compares lists and counts with what WooCommerce's own product objects give, one variation at a time.
 *
 * @group contract
 */
final class FilterPropertyTest extends ArchiveTestCase {
	private const VALUES = [
		'filter_color'        => [ 'red', 'blue', 'green' ],
		'filter_size'         => [ 'small', 'medium', 'large' ],
		'categories'          => [ 'upper', 'lower', 'beside' ],
		'tags'                => [ 'organic', 'limited' ],
		'brands'              => [ 'hemma', 'norrsken' ],
		'filter_stock_status' => [ 'instock', 'outofstock', 'onbackorder' ],
		'on_sale'             => [ '1' ],
		'rating_filter'       => [ '3', '4', '5' ],
	];

	public static function shops() {
		return [
			'as usual'                                  => [ 1, false, false ],
			'sold-out items hidden'                     => [ 2, true, false ],
			'WooCommerce’s lookup tables empty and off' => [ 3, false, true ],
		];
	}

	/** @dataProvider shops */
	public function test_lists_and_counts_equal_brute_force( $seed, $hides_sold_out, $is_rebuilding ) {
		global $wpdb;

		mt_srand( $seed );
		// These sales have no past, so the EU rule would list none. ReducedListsTest has those that do.
		update_option( 'vitrin_settings', [ 'eu_price_rule' => false ] );
		update_option( 'woocommerce_hide_out_of_stock_items', wc_bool_to_string( $hides_sold_out ) );
		update_option( 'woocommerce_attribute_lookup_enabled', wc_bool_to_string( ! $is_rebuilding ) );
		$this->set_page_size( 100 );
		$products = array_filter( array_map( [ $this, 'units' ], $this->catalogue() ) );
		$queries  = array_map( [ $this, 'query' ], range( 1, 40 ) );

		Plugin::subject( IndexingSubject::class )->changes->flush();
		if ( $is_rebuilding ) {
			$wpdb->query( "DELETE FROM $wpdb->wc_product_meta_lookup" );
			$wpdb->query( "DELETE FROM {$wpdb->prefix}wc_product_attributes_lookup" );
		}

		$sizes = [];
		foreach ( $queries as $query ) {
			$url      = '/product-category/random/?'
				. http_build_query( array_map( fn( $value ) => implode( ',', (array) $value ), $query ) );
			$html     = $this->open( $url );
			$expected = $this->matching( $products, $query );
			$sizes[]  = count( $expected );

			$this->assertEqualsCanonicalizing( $expected, $this->ids( $html ), $url );
			$this->assertSame( count( $expected ), (int) $this->texts( $html, '.vitrin-toolbar__count' )[0], $url );

			$keys = $this->texts( $html, '//input[@type="checkbox"][not(@checked)]/@data-vitrin-live' );
			$this->assertNotEmpty( $keys );
			foreach ( array_combine(
				$keys,
				$this->texts( $html, '//input[@type="checkbox"][not(@checked)]/../*[@class="vitrin-option__count"]' )
			) as $key => $shown ) {
				[ $param, $value ] = explode( '=', $key );
				$is_single         = count( $query[ $param ] ?? [] ) < 2;
				$ticked            = [ $param => [ ...$query[ $param ] ?? [], $value ] ]
					+ ( $is_single ? [ strtr( $param, [ 'filter_' => 'query_type_' ] ) => 'or' ] : [] ) + $query;
				$after             = count( $this->matching( $products, $ticked ) );

				// An option without a count leads to nothing, or to nothing more.
				$this->assertContains(
					$after,
					'' === $shown ? [ 0, count( $expected ) ] : [ (int) $shown ],
					"$key at $url"
				);
			}
		}
		$this->assertGreaterThan(
			15,
			count( array_filter( $sizes ) ),
			'Too few queries found anything to prove much.'
		);
	}

	private function pick( $list ) {
		return $list[ mt_rand( 0, count( $list ) - 1 ) ];
	}

	private function some( $list ) {
		return array_values(
			array_unique( [ $this->pick( $list ), ...array_filter( $list, fn() => ! mt_rand( 0, 2 ) ) ] )
		);
	}

	private function query() {
		$query = [];
		foreach ( self::VALUES as $param => $values ) {
			if ( ! mt_rand( 0, in_array( $param, [ 'filter_color', 'filter_size' ], true ) ? 1 : 6 ) ) {
				$query[ $param ] = $this->some( $values );
			}
		}
		return $query + array_filter(
			[
				'query_type_color' => $this->pick( [ 'or', 'or', 'and' ] ),
				'query_type_size'  => $this->pick( [ 'or', 'or', 'and' ] ),
				'min_price'        => $this->pick( [ 0, 0, 0, 12.5, 50, 42.4 ] ),
				'max_price'        => $this->pick( [ 0, 0, 0, 50, 62.5, 74.99 ] ),
			]
		);
	}

	private function offer() {
		$price = $this->pick( [ 10, 40, 50, 59.992, 60, 90 ] );
		return [
			'regular_price' => $price,
			'stock_status'  => $this->pick( [ 'instock', 'instock', 'outofstock', 'onbackorder' ] ),
			'tax_class'     => $this->pick( [ '', '', 'reduced-rate' ] ),
			'status'        => mt_rand( 0, 11 ) ? 'publish' : 'private',
		] + $this->pick(
			[
				[],
				[],
				[ 'sale_price' => $price / 2 ],
				[
					'sale_price'        => $price / 2,
					'date_on_sale_from' => time() + 5000,
				],
			]
		);
	}

	private function catalogue() {
		WC_Tax::_insert_tax_rate(
			[
				'tax_rate_country' => 'SE',
				'tax_rate'         => '6',
				'tax_rate_class'   => 'reduced-rate',
			]
		);
		$root       = term_id( 'Random', 'product_cat' );
		$upper      = term_id( 'Upper', 'product_cat', $root );
		$categories = [
			$root,
			$upper,
			term_id( 'Lower', 'product_cat', $upper ),
			term_id( 'Beside', 'product_cat', $root ),
		];

		$ids    = [];
		$simple = [];
		foreach ( range( 1, 36 ) as $number ) {
			$options = [
				'pa_color' => $this->some( self::VALUES['filter_color'] ),
				'pa_size'  => mt_rand( 0, 4 ) ? $this->some( self::VALUES['filter_size'] ) : [],
			];
			$varying = $number % 3
				? array_intersect(
					$this->pick( [ [ 'pa_color', 'pa_size' ], [ 'pa_color', 'pa_size' ], [ 'pa_color' ] ] ),
					array_keys( array_filter( $options ) )
				)
				: [];
			$props   = [
				'category_ids'       => [ $this->pick( $categories ) ],
				'tag_ids'            => [
					term_id( $this->pick( [ 'Organic', 'Limited', 'Everyday' ] ), 'product_tag' ),
				],
				'attributes'         => $this->attributes( $options, $varying ),
				'average_rating'     => $this->pick( [ 0, 3.49, 3.5, 5 ] ),
				'catalog_visibility' => mt_rand( 0, 14 ) ? 'visible' : 'search',
				'tax_status'         => mt_rand( 0, 7 ) ? 'taxable' : 'none',
			];

			if ( $varying ) {
				$variation = fn() => [
					'attributes' => array_map(
						fn( $taxonomy ) => mt_rand( 0, 5 ) ? $this->pick( $options[ $taxonomy ] ) : '',
						array_combine( $varying, $varying )
					),
				] + $this->offer();
				$ids[]     = $this->make_family(
					$props,
					[
						[ 'status' => 'publish' ] + $variation(),
						...array_map( $variation, range( 0, mt_rand( 0, 3 ) ) ),
					]
				);
			} elseif ( $number % 18 ) {
				$simple[] = make_product( $props + [ 'status' => 'publish' ] + $this->offer() );
				$ids[]    = end( $simple );
			} else {
				$ids[] = make_product(
					$props + [ 'children' => array_slice( $simple, -3 ) ],
					WC_Product_Grouped::class
				);
			}
			wp_set_object_terms( end( $ids ), $this->pick( self::VALUES['brands'] ), 'product_brand' );
		}
		return array_combine( $ids, $ids );
	}

	/** What a shopper can buy of a product, each with its values by parameter. */
	private function units( $id ) {
		$product = wc_get_product( $id );
		$slugs   = fn( $taxonomy ) => wp_get_post_terms( $id, $taxonomy, [ 'fields' => 'slugs' ] );
		$hides   = 'yes' === get_option( 'woocommerce_hide_out_of_stock_items' );
		if ( 'search' === $product->get_catalog_visibility() ) {
			return [];
		}

		$units = [];
		foreach ( $product->has_child() ? array_map(
			'wc_get_product',
			$product->get_children()
		) : [ $product ] as $unit ) {
			$own = $unit->is_type( 'variation' ) ? array_filter( $unit->get_attributes() ) : [];
			if ( 'publish' === $unit->get_status() ) {
				$units[] = [
					'filter_color'        => (array) ( $own['pa_color'] ?? $slugs( 'pa_color' ) ),
					'filter_size'         => (array) ( $own['pa_size'] ?? $slugs( 'pa_size' ) ),
					'categories'          => [
						...$slugs( 'product_cat' ),
						...( [ 'lower' ] === $slugs( 'product_cat' ) ? [ 'upper' ] : [] ),
					],
					'tags'                => $slugs( 'product_tag' ),
					'brands'              => $slugs( 'product_brand' ),
					'filter_stock_status' => [ $unit->get_stock_status() ],
					'on_sale'             => [ $unit->is_on_sale() ? '1' : '' ],
					'rating_filter'       => [ (string) round( (float) $product->get_average_rating() ) ],
					'price'               => round( (float) wc_get_price_to_display( $unit ), 2 ),
				];
			}
		}
		$left = array_filter( $units, fn( $unit ) => [ 'outofstock' ] !== $unit['filter_stock_status'] );
		// WooCommerce hides sold-out variations, but not the sold-out children of a group.
		return $hides && ! ( $left && $product->is_type( 'grouped' ) ) ? $left : $units;
	}

	private function matching( $products, $query ) {
		$fits = fn( $unit ) => $unit['price'] >= ( $query['min_price'] ?? 0 )
			&& $unit['price'] <= ( $query['max_price'] ?? INF )
			&& ! array_filter(
				array_intersect_key( $query, self::VALUES ),
				fn( $values, $param ) => ! array_intersect( $values, $unit[ $param ] ),
				ARRAY_FILTER_USE_BOTH
			);

		return array_keys(
			array_filter(
				$products,
				function ( $units ) use ( $fits, $query ) {
					$fitting = array_filter( $units, $fits );
					foreach ( [ 'color', 'size' ] as $name ) {
						if (
							'and' === $query[ "query_type_$name" ]
							&& array_diff( $query[ "filter_$name" ] ?? [], ...array_column( $fitting, "filter_$name" ) )
						) {
							return false;
						}
					}
					return (bool) $fitting;
				}
			)
		);
	}
}
