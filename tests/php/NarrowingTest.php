<?php
declare(strict_types=1);

namespace Vitrin\Tests;

use Vitrin\Catalog\Selection;

/** Plugins hide products in many ways. Each must reach every list, and its counts. */
final class NarrowingTest extends CatalogTestCase {
	private const RED = '/shop/?filter_color=red&categories=accessories';

	public static function plugins() {
		$of_products = fn( $query ) => in_array( 'product', (array) $query->get( 'post_type' ), true );
		$set         = fn( $name, $value ) => fn( $id ) => add_action(
			'pre_get_posts',
			fn( $query ) => $of_products( $query ) && $query->set( $name, $value( $id, $query ) ),
			20
		);
		$sql         = fn( $hook, $change ) => fn( $id ) => add_filter(
			$hook,
			fn( $given, $query ) => $of_products( $query )
				? $change( $given, "{$GLOBALS['wpdb']->posts}.ID <> $id" )
				: $given,
			10,
			2
		);
		$term        = [
			'taxonomy' => 'product_tag',
			'field'    => 'name',
			'terms'    => 'Members',
			'operator' => 'NOT IN',
		];
		$meta        = [
			'key'     => 'members',
			'compare' => 'NOT EXISTS',
		];

		return [
			'tax_query'     => [
				$set(
					'tax_query',
					fn( $id, $query ) => [ ...array_filter( (array) $query->get( 'tax_query' ) ), $term ]
				),
			],
			'meta_query'    => [ $set( 'meta_query', fn() => [ $meta ] ) ],
			'author'        => [ $set( 'author__not_in', fn() => [ 4242 ] ) ],
			'posts_where'   => [ $sql( 'posts_where', fn( $where, $test ) => "$where AND $test" ) ],
			'posts_clauses' => [
				$sql( 'posts_clauses', fn( $all, $test ) => [ 'where' => "{$all['where']} AND $test" ] + $all ),
			],
			'posts_request' => [
				$sql( 'posts_request', fn( $request, $test ) => str_replace( '1=1', $test, $request ) ),
			],
			'is_visible'    => [
				fn( $id ) =>
					add_filter( 'woocommerce_product_is_visible', fn( $is, $asked ) => $is && $asked !== $id, 10, 2 ),
			],
		];
	}

	/** @dataProvider plugins */
	public function test_a_hidden_product_is_in_no_list_and_no_count( $hide ) {
		$id = make_product(
			[
				'name'         => 'Guild Tabard',
				'category_ids' => [ term_id( 'Accessories', 'product_cat' ) ],
				'tag_ids'      => [ term_id( 'Members', 'product_tag' ) ],
				'attributes'   => $this->attributes( [ 'pa_color' => [ 'red' ] ] ),
			]
		);
		update_post_meta( $id, 'members', 'yes' );
		wp_update_post(
			[
				'ID'          => $id,
				'post_author' => 4242,
			]
		);
		$seen   = fn() => [
			'filtered'  => count( $this->ids( $this->open( self::RED ) ) ),
			'count'     => (int) $this->texts(
				$this->open( '/shop/?categories=accessories' ),
				'//input[@value="red"]/../*[@class="vitrin-option__count"]'
			)[0],
			'total'     => $GLOBALS['wp_query']->found_posts,
			'results'   => count( $this->ids( $this->open( '/?post_type=product&s=tabard' ) ) ),
			'suggested' => count( $this->found( 'tabard' ) ),
			'newest'    => (int) in_array( $id, $this->listed( [ 'perPage' => 100 ] ), true ),
			'picked'    => count( $this->ids( $this->card( $id ) ) ),
		];
		$before = $seen();
		$hide( $id );

		$this->assertSame( array_map( fn( $number ) => $number - 1, $before ), $seen() );
		$this->assertSame( $before['filtered'], $before['count'] );
		$this->assertCount( 8, $this->listed( [] ) );
	}

	public function test_a_plugins_own_order_is_kept_through_filters() {
		$red = $this->ids( $this->open( self::RED ) );
		add_filter(
			'posts_clauses',
			fn( $all, $query ) => $query->is_main_query()
				? [ 'orderby' => "{$GLOBALS['wpdb']->posts}.ID ASC" ] + $all
				: $all,
			20,
			2
		);
		sort( $red );

		$this->assertSame( $red, $this->ids( $this->open( self::RED ) ) );
	}

	public function test_without_such_plugins_no_list_asks_the_table_of_posts() {
		$addresses = [
			'/shop/',
			self::RED . '&rating_filter=5&min_price=1',
			'/product-category/clothing/',
			'/?post_type=product&s=wool',
		];
		foreach ( [ 'price', 'price-desc', 'popularity', 'rating', 'date' ] as $order ) {
			$addresses[] = "/product-tag/organic/?orderby=$order";
		}
		update_option( 'woocommerce_hide_out_of_stock_items', 'yes' );
		$sent = $this->queries(
			function () use ( $addresses ) {
				array_map( $this->open( ... ), $addresses );
				$this->card( id_of( 'woo-belt' ) );
				$this->assertNotEmpty( $this->listed( [ 'kind' => 'sale' ] ) );
			}
		);

		$this->assertSame( [], preg_grep( "/WHERE 1=1.*post_type = 'product'/s", $sent ) );
	}

	public function test_a_failed_read_of_what_a_plugin_allows_shows_nothing_and_says_that_it_failed() {
		add_filter( 'posts_where', fn( $where ) => "$where AND 'members' <> ''" );
		add_filter( 'query', fn( $sql ) => str_contains( $sql, "'members'" ) ? 'SELECT nothing FROM nowhere' : $sql );
		$was_quiet = $GLOBALS['wpdb']->suppress_errors();
		$answer    = $this->catalog()->answer( new Selection() );
		$GLOBALS['wpdb']->suppress_errors( $was_quiet );
		$GLOBALS['EZSQL_ERROR'] = []; // phpcs:ignore WordPress.WP.GlobalVariablesOverride

		$this->assertSame( [ [], true ], [ $answer->ids, $answer->has_failed ] );
	}
}
