<?php
declare(strict_types=1);

namespace Vitrin\Tests;

use Vitrin\Catalog\Counts;
use Vitrin\Catalog\Selection;
use Vitrin\Catalog\ShopperFilters;
use Vitrin\OpenSearch\ClusterCounts;
use WC_Product_External;
use WC_Product_Grouped;

// phpcs:disable WordPress.WP.AlternativeFunctions -- Only mt_rand() can be seeded.

/**
 * On random catalogues and selections, the engine must agree with a plain loop over WooCommerce's product objects.
 *
 * @group contract
 */
final class CatalogPropertyTest extends CatalogTestCase {
	private const ATTRIBUTES = [
		'pa_color' => [ 'red', 'blue', 'green' ],
		'pa_size'  => [ 'small', 'medium', 'large' ],
	];

	private $root;

	/** Every option, by facet. */
	private $options;

	public static function shops() {
		return [
			'as usual'                   => [ 1, false, false ],
			'sold-out products hidden'   => [ 2, true, false ],
			'a plugin hides every fifth' => [ 3, false, true ],
		];
	}

	/** @dataProvider shops */
	public function test_lists_orders_fits_and_counts_equal_a_plain_loop( $seed, $hides_sold_out, $has_plugin ) {
		mt_srand( (int) getenv( 'VITRIN_SEED' ) + $seed );
		// These sales have no past, so the EU rule would list none. ReducedListsTest has those that do.
		update_option( 'vitrin_settings', [ 'eu_price_rule' => false ] );
		update_option( 'woocommerce_hide_out_of_stock_items', wc_bool_to_string( $hides_sold_out ) );
		$ids = $this->catalogue();
		if ( $has_plugin ) {
			add_filter( 'woocommerce_product_is_visible', fn( $is_visible, $id ) => $is_visible && $id % 5, 10, 2 );
		}
		$products = array_filter( array_map( $this->describe( ... ), array_combine( $ids, $ids ) ) );

		$sizes = [];
		foreach ( range( 1, 150 ) as $round ) {
			$selection = $this->selection();
			$label     = "Round $round: " . wp_json_encode( $selection );
			$answer    = $this->catalog()->answer( $selection );
			$expected  = $this->matching( $products, $selection );
			$sizes[]   = count( $expected );

			// A list of the few products that a plugin leaves is the database's to answer.
			$engine = TestCluster::url() && ! $has_plugin ? ClusterCounts::class : Counts::class;
			$this->assertInstanceOf( $engine, $answer->counts, $label );
			$this->assertEqualsCanonicalizing( array_keys( $expected ), $answer->ids, $label );
			$this->assertSame( count( $expected ), $answer->total, $label );
			$this->check_order( $answer->ids, $expected, $products, $selection, $label );
			$this->check_fits( $answer->fits, $expected, $label );
			$this->check_counts( $answer->counts, $products, $selection, $label );
			$this->assertSame(
				array_slice( $answer->ids, 4, 4 ),
				$this->catalog()->answer( $selection->with( limit: 4, page: 2 ) )->ids,
				$label
			);
		}
		$this->assertGreaterThan(
			70,
			count( array_filter( $sizes ) ),
			'Too few selections found anything to prove much.'
		);

		$sold_out = array_map( fn( $product ) => 'outofstock' === $product['status'], $products );
		$this->assertSame(
			$sold_out,
			$this->catalog()->sold_out( array_map( 'wc_get_product', array_keys( $products ) ) )
		);
	}

	private function check_order( $ids, $fitting, $products, $selection, $label ) {
		$prices = fn( $id ) => array_filter( array_column( $fitting[ $id ], 'price' ), 'is_float' );
		$keys   = array_map(
			fn( $id ) => match ( $selection->order ) {
				'price_asc' => $prices( $id ) ? min( $prices( $id ) ) : INF,
				'price_desc' => $prices( $id ) ? -max( $prices( $id ) ) : INF,
				default => $products[ $id ][ $selection->order ],
			},
			$ids
		);
		$sorted = $keys;
		sort( $sorted );
		$this->assertSame( $sorted, $keys, $label );
	}

	private function check_fits( $fits, $fitting, $label ) {
		foreach ( $fits as $id => $fit ) {
			$prices = array_column( $fitting[ $id ], 'price', 'id' );
			$this->assertSame(
				! array_diff( array_merge( ...array_column( $fitting[ $id ], 'stock' ) ), [ 'outofstock' ] ),
				$fit->is_sold_out,
				$label
			);
			if ( $fit->priced_by ) {
				$this->assertSame(
					array_values( array_unique( [ min( $prices ), max( $prices ) ] ) ),
					array_map( fn( $unit ) => $prices[ $unit ], $fit->priced_by ),
					$label
				);
			}
		}
	}

	private function check_counts( $counts, $products, $selection, $label ) {
		$filters = $selection->filters;
		$now     = count( $this->matching( $products, $selection ) );
		foreach ( $this->options as $facet => $keys ) {
			foreach ( array_diff( $keys, $filters->options[ $facet ] ?? [] ) as $key ) {
				$ticked = new ShopperFilters(
					[ $facet => [ ...$filters->options[ $facet ] ?? [], $key ] ] + $filters->options,
					$filters->strict,
					$filters->ranges
				);
				$after  = count( $this->matching( $products, $selection->with( filters: $ticked ) ) );
				$count  = $counts->count( $facet, $key );

				// No count means that it leads to nothing, or to nothing more.
				$this->assertContains(
					$after,
					$count ? [ $count ] : [ 0, $filters->widens( $facet ) ? $now : 0 ],
					"$facet $key. $label"
				);
			}
		}

		$units = array_merge( ...$this->matching( $products, $selection->with( filters: new ShopperFilters() ) ) );
		foreach ( [ 'price', 'width' ] as $name ) {
			$values = array_filter( array_column( $units, $name ), 'is_float' );
			$this->assertSame(
				$values ? [ min( $values ), max( $values ) ] : null,
				$counts->span( $name ),
				"$name. $label"
			);
		}
	}

	/** @return array By product, the units that fit. */
	private function matching( $products, $selection ) {
		$filters = $selection->filters;
		$hides   = 'yes' === get_option( 'woocommerce_hide_out_of_stock_items' );
		$is_in   = fn( $value, $range ) => null !== $value
			&& $value >= ( $range[0] ?? -INF )
			&& $value <= ( $range[1] ?? INF );
		$fits    = fn( $unit ) => ! (
			[ 'outofstock' ] === $unit['stock'] && ( $selection->hide_sold_out || ( $hides && $unit['is_variation'] ) )
		)
			&& ( ! $selection->on_sale || $unit['sale'] )
			&& array_intersect( $selection->term_ids, [ ...$unit['product_cat'], ...$unit['pa_color'] ] )
			&& ! array_filter(
				$filters->options,
				fn( $keys, $facet ) => ! array_intersect( $keys, $unit[ $facet ] ),
				ARRAY_FILTER_USE_BOTH
			)
			&& ! array_filter(
				$filters->ranges,
				fn( $range, $name ) => ! $is_in( $unit[ $name ], $range ),
				ARRAY_FILTER_USE_BOTH
			);

		$found = [];
		foreach ( $products as $id => $product ) {
			$fitting = array_values( array_filter( $product['units'], $fits ) );
			$lacks   = fn( $facet ) => array_diff( $filters->options[ $facet ], ...array_column( $fitting, $facet ) );
			$is_out  = ! in_array( $product['visibility'], [ 'visible', $selection->place() ], true )
				|| ( ( $hides || $selection->hide_sold_out ) && 'outofstock' === $product['status'] )
				|| ( $selection->featured && ! $product['is_featured'] )
				|| ( $selection->stock_statuses && ! in_array( $product['status'], $selection->stock_statuses, true ) );

			if ( $fitting && ! $is_out && ! array_filter( $filters->strict, $lacks ) ) {
				$found[ $id ] = $fitting;
			}
		}
		return $found;
	}

	/** What WooCommerce's objects say of a product. */
	private function describe( $id ) {
		$product = wc_get_product( $id );
		if (
			! $product
			|| 'publish' !== $product->get_status()
			|| $product->get_post_password()
			|| ! apply_filters( 'woocommerce_product_is_visible', true, $id )
		) {
			return null;
		}
		$terms   = fn( $taxonomy ) => wp_get_post_terms( $id, $taxonomy, [ 'fields' => 'ids' ] );
		$parts   = array_filter(
			array_map( 'wc_get_product', $product->get_children() ),
			fn( $part ) => $part && 'publish' === $part->get_status() && '' !== $part->get_price()
		);
		$is_bare = $product->is_type( [ 'variable', 'grouped' ] ) && ! $parts;

		$units = [];
		foreach ( $parts ? $parts : [ $product ] as $unit ) {
			$chosen = $unit->is_type( 'variation' ) ? array_filter( $unit->get_attributes() ) : [];
			$value  = fn( $taxonomy ) => isset( $chosen[ $taxonomy ] )
				? [ get_term_by( 'slug', $chosen[ $taxonomy ], $taxonomy )->term_id ]
				: $terms( $taxonomy );
			$width  = '' === $unit->get_width() ? $product->get_width() : $unit->get_width();

			$units[] = [
				'id'            => $unit->get_id(),
				'is_variation'  => $unit->is_type( 'variation' ),
				'pa_color'      => $value( 'pa_color' ),
				'pa_size'       => $value( 'pa_size' ),
				'product_cat'   => array_merge(
					...array_map(
						fn( $term ) => [ $term, ...get_ancestors( $term, 'product_cat' ) ],
						$terms( 'product_cat' )
					)
				),
				'product_brand' => $terms( 'product_brand' ),
				'stock'         => [ $unit->get_stock_status() ],
				'sale'          => ! $is_bare
					&& '' !== $unit->get_price()
					&& $unit->get_price() < $unit->get_regular_price()
					? [ 1 ]
					: [],
				'rating'        => [ (int) round( (float) $product->get_average_rating() ) ],
				'price'         => $is_bare || '' === $unit->get_price()
					? null
					: round( (float) wc_get_price_to_display( $unit ), 2 ),
				'width'         => '' === $width ? null : (float) $width,
			];
		}
		$statuses = array_merge( ...array_column( $units, 'stock' ) );

		return [
			'units'       => $units,
			'visibility'  => $product->get_catalog_visibility(),
			'is_featured' => $product->is_featured(),
			'status'      => current( array_intersect( [ 'instock', 'onbackorder', 'outofstock' ], $statuses ) ),
			'date'        => -$product->get_date_created()->getTimestamp(),
			'popularity'  => -$product->get_total_sales(),
			'rating'      => - (float) $product->get_average_rating(),
			'title'       => $product->get_name(),
			'menu_order'  => [ $product->get_menu_order(), $product->get_name() ],
		];
	}

	private function selection() {
		$options = [];
		foreach ( $this->options as $facet => $keys ) {
			if ( ! mt_rand( 0, isset( self::ATTRIBUTES[ $facet ] ) ? 1 : 7 ) ) {
				$options[ $facet ] = $this->some( $keys );
			}
		}
		$ranges = [
			'price' => [
				$this->pick( [ null, null, null, 0.0, 12.5, 42.4 ] ),
				$this->pick( [ null, null, null, 50.0, 62.5, 74.99 ] ),
			],
			'width' => mt_rand( 0, 5 ) ? [ null, null ] : [ $this->pick( [ null, 20.5 ] ), 30.0 ],
		];

		return new Selection(
			term_ids: [ $this->root ],
			on_sale: ! mt_rand( 0, 7 ),
			hide_sold_out: ! mt_rand( 0, 7 ),
			stock_statuses: mt_rand( 0, 11 ) ? [] : $this->some( $this->options['stock'] ),
			order: $this->pick( [ ...Selection::ORDERS, 'price_asc', 'price_desc' ] ),
			limit: 100,
			search: mt_rand( 0, 4 ) ? null : '',
			featured: ! mt_rand( 0, 11 ),
			filters: new ShopperFilters(
				$options,
				array_values(
					array_filter(
						array_keys( array_intersect_key( $options, self::ATTRIBUTES ) ),
						fn() => ! mt_rand( 0, 2 )
					)
				),
				array_filter( $ranges, fn( $range ) => [ null, null ] !== $range )
			)
		);
	}

	/** Two thirds are in the stored pack, and of those some have changed or gone since. */
	private function catalogue() {
		$this->add_reduced_rate();
		$this->root    = term_id( 'Random', 'product_cat' );
		$upper         = term_id( 'Upper', 'product_cat', $this->root );
		$ids_of        = fn( $taxonomy, $slugs ) =>
			array_map( fn( $slug ) => get_term_by( 'slug', $slug, $taxonomy )->term_id, $slugs );
		$this->options = [
			'pa_color'      => $ids_of( 'pa_color', self::ATTRIBUTES['pa_color'] ),
			'pa_size'       => $ids_of( 'pa_size', self::ATTRIBUTES['pa_size'] ),
			'product_cat'   => [
				$upper,
				term_id( 'Lower', 'product_cat', $upper ),
				term_id( 'Beside', 'product_cat', $this->root ),
			],
			'product_brand' => $ids_of( 'product_brand', [ 'hemma', 'norrsken' ] ),
			'stock'         => [ 'instock', 'outofstock', 'onbackorder' ],
			'sale'          => [ 1 ],
			'rating'        => [ 3, 4, 5 ],
		];

		$simple = [];
		$ids    = [];
		foreach ( range( 1, 48 ) as $number ) {
			$ids[] = $this->product( $number, $simple );
			if ( 32 === $number ) {
				$this->pack();
			}
		}
		change_product( $simple[0], $this->offer() );
		change_product( $simple[1], [ 'stock_status' => 'outofstock' ] );
		wp_delete_post( $simple[2], true );
		change_product( wc_get_product( $ids[3] )->get_children()[0], $this->offer() );
		\WC_Post_Data::do_deferred_product_sync();

		return $ids;
	}

	private function product( $number, &$simple ) {
		$values  = array_filter(
			array_map( fn( $slugs ) => mt_rand( 0, 5 ) ? $this->some( $slugs ) : [], self::ATTRIBUTES )
		);
		$values += [ 'pa_color' => [ 'red' ] ];
		$varying = $number % 2
			? []
			: array_intersect( $this->pick( [ [ 'pa_color', 'pa_size' ], [ 'pa_color' ] ] ), array_keys( $values ) );
		$props   = [
			'name'               => 'Item ' . $this->pick( range( 'a', 'z' ) ),
			'category_ids'       => [ $this->pick( [ $this->root, ...$this->options['product_cat'] ] ) ],
			'attributes'         => $this->attributes( $values, $varying ),
			'average_rating'     => $this->pick( [ 0, 3.49, 3.5, 5 ] ),
			'catalog_visibility' => $this->pick( [ ...array_fill( 0, 9, 'visible' ), 'search', 'catalog', 'hidden' ] ),
			'post_password'      => mt_rand( 0, 20 ) ? '' : 'secret',
			'tax_status'         => mt_rand( 0, 7 ) ? 'taxable' : 'none',
			'featured'           => ! mt_rand( 0, 2 ),
			'total_sales'        => mt_rand( 0, 5 ),
			'menu_order'         => mt_rand( -1, 2 ),
			'date_created'       => time() - mt_rand( 1, 9 ) * DAY_IN_SECONDS,
			'width'              => $this->pick( [ '', 10, 20.5, 30, 45 ] ),
		];

		if ( $varying ) {
			$choice    = fn( $taxonomy ) => mt_rand( 0, 5 ) ? $this->pick( $values[ $taxonomy ] ) : '';
			$variation = fn() => [
				'attributes' => array_map( $choice, array_combine( $varying, $varying ) ),
				'width'      => $this->pick( [ '', '', 25, 60 ] ),
			] + $this->offer();
			$id        = $this->make_family(
				$props + ( mt_rand( 0, 3 ) ? [] : $this->stock() ),
				array_map( $variation, range( 0, mt_rand( 0, 5 ) ) )
			);
		} elseif ( 0 === $number % 7 ) {
			$id = make_product(
				$props + [ 'children' => $this->some( array_slice( $simple, 0, 6 ) ) ],
				WC_Product_Grouped::class
			);
		} elseif ( 0 === $number % 11 ) {
			$id = make_product( $props + array_diff_key( $this->offer(), $this->stock() ), WC_Product_External::class );
		} else {
			$id       = make_product( $props + $this->offer() );
			$simple[] = $id;
		}
		wp_set_object_terms( $id, $this->pick( $this->options['product_brand'] ), 'product_brand' );

		return $id;
	}

	private function offer() {
		$price = $this->pick( [ 10, 40, 50, 59.992, 60, 90, 90, 0, '' ] );
		$dates = $this->pick(
			[
				[],
				[],
				[ 'date_on_sale_from' => time() + 5000 ],
				[ 'date_on_sale_to' => time() + 5000 ],
				[ 'date_on_sale_to' => time() - 5000 ],
			]
		);

		return [
			'regular_price' => $price,
			'sale_price'    => $price ? $this->pick( [ '', '', $price / 2, 0 ] ) : '',
			'tax_class'     => $this->pick( [ '', '', 'reduced-rate' ] ),
			'status'        => mt_rand( 0, 11 ) ? 'publish' : 'private',
		] + $dates + $this->stock();
	}

	private function stock() {
		return [
			'manage_stock'   => ! mt_rand( 0, 2 ),
			'stock_quantity' => $this->pick( [ 0, 0, 5 ] ),
			'backorders'     => $this->pick( [ 'no', 'no', 'notify', 'yes' ] ),
			'stock_status'   => $this->pick( [ 'instock', 'instock', 'outofstock', 'onbackorder' ] ),
		];
	}

	private function pick( $list ) {
		return $list[ mt_rand( 0, count( $list ) - 1 ) ];
	}

	private function some( $list ) {
		return array_values(
			array_unique( [ $this->pick( $list ), ...array_filter( $list, fn() => ! mt_rand( 0, 2 ) ) ] )
		);
	}
}
