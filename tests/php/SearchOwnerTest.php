<?php
declare(strict_types=1);

namespace Vitrin\Tests;

use Vitrin\SearchBox\SearchCounts;

/**
 * What the owner sees and decides about searches.
 *
 * @group contract
 */
final class SearchOwnerTest extends SearchTestCase {
	private function as_owner( $method, $route, $body = null ) {
		wp_set_current_user( 1 );
		$response = $this->rest( $method, "/vitrin/v1/$route", $body );
		wp_set_current_user( 0 );

		return $response->get_data();
	}

	private function searched( ...$queries ) {
		foreach ( $queries as $query ) {
			$this->rest( 'POST', '/vitrin/v1/search-count', compact( 'query' ) );
		}
	}

	private function report( $list ) {
		return array_column( $this->as_owner( 'GET', 'search-report' )[ $list ], 'count', 'query' );
	}

	public function test_counts_searches_and_those_with_no_result_and_nothing_personal() {
		$this->searched( 'Parka', ' parka ', 'submarine', 'gorgeous parka' );
		$this->searched( 'anna@example.com', 'anna (at) example.com', '070-123 45 67', '19850101-1234' );
		$this->ask( 'typed on the way' );

		$this->assertSame(
			[
				'parka'          => 2,
				'gorgeous parka' => 1,
				'submarine'      => 1,
			],
			$this->report( 'frequent' )
		);
		$this->assertSame( [ 'gorgeous parka', 'submarine' ], array_keys( $this->report( 'missed' ) ) );
		$this->assertSame( 401, $this->rest( 'GET', '/vitrin/v1/search-report' )->get_status() );

		$this->set( [ 'search_report' => false ] );
		$this->searched( 'parka' );
		$this->assertSame( [], $this->report( 'frequent' ) );
	}

	public function test_the_table_is_bounded_and_keeps_what_is_frequent() {
		$counts = new SearchCounts();
		$this->searched( 'parka', 'parka' );
		$row = fn( $number ) => [
			'hash'     => md5( "$number" ),
			'words'    => "word $number",
			'searches' => 1,
			'last_day' => intdiv( time(), DAY_IN_SECONDS ),
		];
		$counts->table->insert( array_map( $row, range( 1, SearchCounts::MOST ) ) );
		$this->searched( 'submarine' );

		$all = $counts->top( false, 9999 );
		$this->assertSame( [ 1800, 'parka' ], [ count( $all ), $all[0]['query'] ] );
	}

	public function test_pins_and_buries_in_suggestions_and_results_but_shows_no_draft() {
		[ $best, , $other ] = $this->named( 'Okapi', 'Okapi Scarf', 'Giraffe' );
		$rules              = [
			[
				'query'  => 'Okapi, okapis',
				'pinned' => [ make_product( [ 'status' => 'draft' ] ), $other ],
				'buried' => [ $best ],
			],
		];
		$this->assertSame( 401, $this->rest( 'PUT', '/vitrin/v1/search-rules', compact( 'rules' ) )->get_status() );
		$this->as_owner( 'PUT', 'search-rules', compact( 'rules' ) );

		$this->assertSame( [ 'Giraffe', 'Okapi Scarf', 'Okapi' ], $this->found( ' OKAPI' ) );
		$this->assertSame( [ 'Giraffe', 'Okapi Scarf', 'Okapi' ], $this->names( '/?s=okapis&post_type=product' ) );
		$this->assertSame( [ 'Okapi Scarf' ], $this->found( 'okapi scarf' ) );
	}

	public function test_a_rule_that_cannot_work_is_refused_with_the_reason() {
		$to = fn( $query, $url ) => compact( 'query', 'url' );
		foreach ( [
			'on this site'    => [ $to( 'returns', 'https://example.com/' ) ],
			'another search'  => [ $to( 'returns', '/?s=returns' ) ],
			'two rules'       => [ $to( 'returns', '/a/' ), $to( 'refund, Returns', '/b/' ) ],
			'needs the words' => [ $to( ' ', '/a/' ) ],
		] as $reason => $rules ) {
			$this->assertStringContainsString(
				$reason,
				$this->as_owner( 'PUT', 'search-rules', compact( 'rules' ) )['message']
			);
		}
		$this->assertSame( [ 'rules' => [] ], $this->as_owner( 'GET', 'search-rules' ) );
	}

	public function test_who_runs_the_results_page_is_a_setting_that_no_preview_changes() {
		update_option( 'vitrin_settings', [] );
		$page = fn( $post_status ) => wp_insert_post(
			[
				'post_type'    => 'page',
				'post_content' => '<!-- wp:vitrin/product-search /-->',
				'post_status'  => $post_status,
			]
		);

		$writes = preg_grep(
			'/^\s*(INSERT|UPDATE|REPLACE)/',
			$this->queries( fn() => $this->block( 'product-search' ) )
		);
		$page( 'draft' );
		$this->assertSame( [ [], [] ], [ $writes, get_option( 'vitrin_settings' ) ] );
		$page( 'publish' );
		$this->assertSame( [ 'search_results' => 'vitrin' ], get_option( 'vitrin_settings' ) );
		$this->assertSame( [ 'Red Wool Sweater' ], $this->names( '/?s=red+sweter&post_type=product' ) );

		$this->set( [ 'search_results' => 'woocommerce' ] );
		$page( 'publish' );
		$this->assertSame( [], $this->names( '/?s=red+sweter&post_type=product' ) );
		$this->assertSame( [ 'Red Wool Sweater' ], $this->names( '/?s=red+wool+sweater&post_type=product' ) );
	}
}
