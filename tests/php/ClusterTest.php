<?php
declare(strict_types=1);

namespace Vitrin\Tests;

use Vitrin\Catalog\Catalog;
use Vitrin\Catalog\Selection;
use Vitrin\OpenSearch\ClusterCounts;
use Vitrin\OpenSearch\ClusterFeed;
use Vitrin\OpenSearch\ClusterPause;
use Vitrin\OpenSearch\ClusterState;
use Vitrin\OpenSearch\ClusterStatus;
use Vitrin\OpenSearch\Connection;
use Vitrin\OpenSearch\OpenSearchSubject;
use Vitrin\Plugin;

// phpcs:disable WordPress.WP.AlternativeFunctions

/**
 * What is particular to OpenSearch. The group `contract` has what both engines must answer alike.
 *
 * @group opensearch
 */
final class ClusterTest extends SearchTestCase {
	private $asked = [];

	protected function setUp(): void {
		parent::setUp();
		remove_filter( Catalog::ENGINE, [ TestCluster::class, 'catch_up' ], 5 );
		add_action( 'http_api_debug', fn( ...$request ) => array_push( $this->asked, $request[4] ), 10, 5 );
	}

	private function list( ...$args ) {
		return $this->catalog()->answer( new Selection( ...$args + [ 'limit' => 100 ] ) );
	}

	private function is_from_cluster() {
		return $this->list()->counts instanceof ClusterCounts;
	}

	/** Lets the pauses run out, and the background work. */
	private function later() {
		foreach ( ClusterPause::cases() as $pause ) {
			$pause->trouble() && update_option( $pause->value, [ 'until' => time() ] + $pause->trouble() );
		}
		$this->indexing()->indexer->work( INF );
	}

	/** Sends the cluster's requests to another port, until the function that it gives is called. */
	private function divert( $port ) {
		$divert = fn( $reply, $args, $url ) => str_starts_with( $url, TestCluster::url() )
			? wp_remote_request( str_replace( TestCluster::url(), "http://127.0.0.1:$port", $url ), $args )
			: $reply;
		add_filter( 'pre_http_request', $divert, 10, 3 );

		return fn() => remove_filter( 'pre_http_request', $divert );
	}

	/** A socket that takes connections, and never answers. */
	private function listen() {
		$socket = stream_socket_server( 'tcp://127.0.0.1:0' );

		return [ $socket, (int) explode( ':', stream_socket_get_name( $socket, false ) )[1] ];
	}

	private function health() {
		return apply_filters( 'site_status_tests', [] )['direct']['vitrin_opensearch']['test']();
	}

	public function test_searches_rank_as_in_the_database() {
		$engine  = [ Plugin::subject( OpenSearchSubject::class ), 'engine' ];
		$queries = [
			'wool',
			'soft cap',
			'hoodie red',
			'cotn',
			'gorgeous parka',
			'vt-0000',
			'woo-cap',
			'swe',
			'ulltröja',
			'a',
			'zzzz',
		];
		$answers = fn() => array_map(
			function ( $search ) {
				$answer = $this->list( search: $search, order: 'relevance' );
				return [ $answer->ids, $answer->total, $answer->ranking->corrected, array_keys( $answer->fits ) ];
			},
			array_combine( $queries, $queries )
		);

		$this->assertInstanceOf( ClusterCounts::class, $this->list( search: 'soft cap' )->counts );
		$of_cluster = $answers();
		remove_filter( Catalog::ENGINE, $engine );
		$this->assertSame( $answers(), $of_cluster );
	}

	public function test_a_save_counts_at_once() {
		$id = make_product();
		$this->assertContains( $id, $this->list()->ids );
		wp_delete_post( $id, true );
		$this->assertNotContains( $id, $this->list()->ids );
		$this->assertTrue( $this->is_from_cluster() );
	}

	public function test_a_silent_cluster_is_waited_for_once_and_misses_no_change() {
		[ $socket, $port ] = $this->listen();
		$expected          = $this->list()->ids;
		$restore           = $this->divert( $port );
		remove_all_filters( 'vitrin_opensearch_patience' );

		$this->assertSame( $expected, $this->list()->ids );
		$this->assertSame( 'slow', ClusterPause::Reads->trouble()['kind'] );
		$this->asked = [];
		$this->assertSame( [ $expected, [] ], [ $this->list()->ids, $this->asked ] );

		fclose( $socket );
		$id = make_product();
		$this->assertContains( $id, $this->list()->ids );
		$this->assertSame( 'critical', $this->health()['status'] );
		$this->assertStringContainsString( 'Nothing answers', $this->health()['description'] );

		$restore();
		add_filter( 'vitrin_opensearch_patience', fn() => 60 );
		$this->later();
		$answer = $this->list();
		$this->assertInstanceOf( ClusterCounts::class, $answer->counts );
		$this->assertContains( $id, $answer->ids );
		$this->assertSame( 'good', $this->health()['status'] );
	}

	public function test_an_answer_in_part_is_not_shown() {
		$red      = term_id( 'Red', 'pa_color' );
		$expected = [ $this->list()->total, $this->list()->counts->count( 'pa_color', $red ) ];

		$faults = [
			'"timed_out":false' => '"timed_out":true',
			'"successful":1'    => '"successful":0',
		];
		foreach ( $faults as $whole => $part ) {
			$spoil = fn( $reply ) => [
				'body' => preg_replace(
					'/"(value|doc_count)":\d+/',
					'"$1":1',
					str_replace( $whole, $part, $reply['body'] )
				),
			] + $reply;
			// The counts are fetched after the page.
			$before = $this->list();
			add_filter( 'http_response', $spoil );
			$this->assertSame( $expected[1], $before->counts->count( 'pa_color', $red ) );
			ClusterPause::Reads->end();
			$this->assertSame( $expected[0], $this->list()->total );
			$this->assertSame( 'partial', ClusterPause::Reads->trouble()['kind'] );
			remove_filter( 'http_response', $spoil );
			ClusterPause::Reads->end();
		}
	}

	public function test_refused_items_are_sent_again_after_a_longer_pause_each_time() {
		$block = fn( $is_on ) => TestCluster::call(
			'PUT',
			ClusterState::alias() . '/_settings',
			[ 'index.blocks.read_only_allow_delete' => $is_on ]
		);
		$block( true );
		$id    = make_product();
		$this->assertContains( $id, $this->list()->ids );

		$first = ClusterPause::Writes->trouble();
		$this->assertSame( 'busy', $first['kind'] );
		$this->assertStringContainsString( "ID $id", $first['detail'] );
		$this->asked = [];
		$this->indexing()->indexer->work( INF );
		$this->assertSame( [], $this->asked );
		$this->assertTrue( as_has_scheduled_action( ClusterFeed::RETRY ) );
		$this->later();
		$this->assertGreaterThanOrEqual( $first['until'] + 15, ClusterPause::Writes->trouble()['until'] );

		$block( false );
		$this->later();
		$this->assertTrue( $this->is_from_cluster() );
		$this->assertContains( $id, $this->list()->ids );
	}

	public function test_the_old_index_serves_during_a_rebuild_and_both_get_changes() {
		$indexes = fn() => array_keys( TestCluster::call( 'GET', ClusterState::alias() . '*/_alias' ) );
		$old     = $indexes();
		$this->indexing()->indexer->begin_build();
		while ( ! ClusterState::get()['building'] || ! ClusterState::get()['after'] ) {
			$this->indexing()->indexer->work( 0 );
		}

		$gone = $this->list()->ids[0];
		change_product( $gone, [ 'status' => 'draft' ] );
		$this->assertSame( [ true, 2 ], [ $this->is_from_cluster(), count( $indexes() ) ] );
		$this->indexing()->indexer->work( INF );

		$this->assertSame(
			[ true, 1, [] ],
			[ $this->is_from_cluster(), count( $indexes() ), array_intersect( $old, $indexes() ) ]
		);
		$this->assertNotContains( $gone, $this->list()->ids );
	}

	public function test_an_index_that_is_deleted_or_differs_is_built_anew() {
		$total = $this->list()->total;
		TestCluster::call( 'DELETE', array_key_first( TestCluster::call( 'GET', ClusterState::alias() . '/_alias' ) ) );
		$this->assertSame( $total, $this->list()->total );
		$this->later();
		$this->assertTrue( $this->is_from_cluster() );

		do_action( ClusterFeed::AUDIT );
		$this->assertTrue( $this->is_from_cluster() );
		TestCluster::call( 'DELETE', ClusterState::alias() . '/_doc/' . id_of( 'woo-cap' ) . '?refresh=true' );
		do_action( ClusterFeed::AUDIT );
		$this->later();
		$this->assertSame( [ $total, true ], [ $this->list()->total, $this->is_from_cluster() ] );
	}

	public function test_a_copy_of_the_site_has_an_index_of_its_own() {
		$original = ClusterState::alias();
		$count    = fn() => TestCluster::call( 'GET', "$original/_count" )['count'];
		$before   = $count();

		add_filter( 'option_siteurl', fn( $url ) => "$url/staging", 99 );
		make_product();
		$this->assertFalse( $this->is_from_cluster() );
		$this->later();
		$this->assertSame( [ true, $before ], [ $this->is_from_cluster(), $count() ] );
	}

	public function test_what_is_past_the_clusters_limits_goes_to_the_database_without_a_pause() {
		TestCluster::call( 'PUT', ClusterState::alias() . '/_settings', [ 'max_terms_count' => 100 ] );
		$all = $this->list( limit: Selection::ALL, order: 'any' );

		$this->assertGreaterThan( 100, count( $all->ids ) );
		$this->assertSame(
			$all->total,
			$this->list( product_ids: [ ...$all->ids, ...range( 900001, 900200 ) ] )->total
		);
		$this->assertSame( [], $this->list( page: 200 )->ids );
		$this->assertContains( 'Harbour Parka', $this->found( 'harbour parka ' . implode( ' ', range( 'a', 'b' ) ) ) );
		$this->found( 'soft cotton wool red blue green cap polo zip hoodie long sleeve linen merino hemp terry every day made last small large' );
		$this->assertTrue( $this->is_from_cluster() );
	}

	public function test_only_an_administrator_connects_and_the_password_stays_on_the_server() {
		$put = fn( $url, $password = '' ) =>
			$this->rest( 'PUT', '/vitrin/v1/opensearch', compact( 'url', 'password' ) + [ 'user' => 'shop' ] );
		wp_set_current_user( make_user( 'shop_manager' ) );
		$this->assertSame(
			[ 403, 403 ],
			[ $put( '' )->get_status(), $this->rest( 'GET', '/vitrin/v1/opensearch' )->get_status() ]
		);

		wp_set_current_user( 1 );
		$reply = $put( str_replace( '://', '://shop:hunter%402@', ' ' . TestCluster::url() . '/' ) )->get_data();
		$this->assertSame( [ TestCluster::url(), true ], [ $reply['url'], $reply['hasPassword'] ] );
		$this->assertStringNotContainsString( 'hunter', wp_json_encode( $reply ) );
		$this->assertTrue( $put( TestCluster::url() )->get_data()['hasPassword'] );

		$sent = [];
		add_filter(
			'pre_http_request',
			function ( $reply, $args, $url ) use ( &$sent ) {
				$sent[] = $args['headers']['Authorization'] ?? '';
				$status = (int) wp_parse_url( $url, PHP_URL_PORT );
				return $status < 1000
					? [ 'response' => [ 'code' => $status ] ] + [ 'body' => '{"error":{"reason":"No: swordfish"}}' ]
					: $reply;
			},
			10,
			3
		);
		foreach ( [
			'http://127.0.0.1:401' => 'user name and password',
			'http://127.0.0.1:403' => 'full rights',
			'http://127.0.0.1:200' => 'not OpenSearch',
			'ftp://127.0.0.1'      => 'must look like',
		] as $url => $reason ) {
			$message = $put( $url, 'swordfish' )->get_data()['message'];
			$this->assertStringContainsString( $reason, $message );
			$this->assertStringNotContainsString( 'swordfish', $message );
		}
		$put( 'http://127.0.0.1:401' );
		$this->assertSame( 'Basic ' . base64_encode( 'shop:' ), end( $sent ) ); // phpcs:ignore WordPress.PHP.DiscouragedPHPFunctions
		$this->assertSame( [ TestCluster::url() ], Connection::current()->nodes );
	}

	public function test_a_certificate_that_nobody_vouches_for_is_refused() {
		$file = get_temp_dir() . uniqid( 'vitrin' );
		$key  = openssl_pkey_new();
		openssl_x509_export(
			openssl_csr_sign( openssl_csr_new( [ 'commonName' => '127.0.0.1' ], $key ), null, $key, 1 ),
			$certificate
		);
		openssl_pkey_export( $key, $private );
		file_put_contents( $file, $certificate . $private );

		$code = '$context = stream_context_create( [ "ssl" => [ "local_cert" => $argv[1] ] ] );
			$server = stream_socket_server( "tls://127.0.0.1:0", $a, $b, 12, $context );
			echo stream_socket_get_name( $server, false ), "\n"; @stream_socket_accept( $server, 30 );';
		// phpcs:ignore WordPress.PHP.DiscouragedPHPFunctions
		$server = proc_open( [ PHP_BINARY, '-r', $code, $file ], [ 1 => [ 'pipe', 'w' ] ], $pipes );
		$fault  = ( new ClusterStatus() )->fault( new Connection( 'https://' . fgets( $pipes[1] ) ) );
		proc_close( $server );
		unlink( $file );

		$this->assertStringContainsString( 'Check its certificate', $fault );
	}
}
