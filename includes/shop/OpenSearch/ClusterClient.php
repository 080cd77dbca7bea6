<?php
declare(strict_types=1);

namespace Vitrin\OpenSearch;

use WP_Error;

// phpcs:disable WordPress.Security.EscapeOutput.ExceptionNotEscaped -- The message is text, escaped where it is shown.

/**
 * Sends requests to the cluster, for a limited time in all.
 *
 * @internal
 */
final class ClusterClient {
	/** Seconds to wait for a connection, while there is another node to try. */
	private const CONNECT = 0.3;

	/** @var list<string> The node that last answered comes first. */
	private array $nodes;

	/** @param float $seconds For all of its requests together. */
	public function __construct( private readonly Connection $connection, private float $seconds ) {
		$this->nodes = $connection->nodes;
	}

	/**
	 * @param array<string, mixed>|null $body
	 * @return array<string, mixed>
	 * @throws ClusterFailure
	 */
	public function call( string $method, string $path, ?array $body = null ): array {
		return $this->send( $method, $path, null === $body ? '' : (string) wp_json_encode( $body ), 'json' );
	}

	/**
	 * @param list<array<string, mixed>> $lines Of `_bulk` or `_msearch`.
	 * @return array<string, mixed>
	 * @throws ClusterFailure
	 */
	public function stream( string $path, array $lines ): array {
		return $this->send( 'POST', $path, implode( "\n", array_map( 'wp_json_encode', $lines ) ) . "\n", 'x-ndjson' );
	}

	/**
	 * @param array<string, mixed> ...$searches
	 * @return list<array<string, mixed>> An answer to each, from all shards.
	 * @throws ClusterFailure
	 */
	public function search( string $index, array ...$searches ): array {
		$lines = [];
		foreach ( $searches as $search ) {
			// The cluster stops soon after we stop waiting. It caches by the request's text, so this is rounded.
			$limit = [ 'timeout' => max( 1, (int) ceil( $this->seconds ) ) . 's' ];
			array_push( $lines, [ 'allow_partial_search_results' => false ], $search + $limit );
		}
		$answers = array_values( (array) ( $this->stream( "$index/_msearch", $lines )['responses'] ?? [] ) );

		foreach ( array_pad( $answers, count( $searches ), [] ) as $answer ) {
			if ( isset( $answer['error'] ) ) {
				throw $this->refusal( (int) ( $answer['status'] ?? 0 ), $answer['error'] );
			}
			$shards = $answer['_shards'] ?? [];
			if (
				! isset( $answer['hits'], $shards['total'] )
				|| $answer['timed_out']
				|| $shards['successful'] < $shards['total']
			) {
				throw new ClusterFailure( 'partial' );
			}
		}
		return $answers;
	}

	/** @param mixed $error As the cluster describes it. */
	public function refusal( int $status, mixed $error ): ClusterFailure {
		$all  = (string) wp_json_encode( $error );
		$kind = match ( true ) {
			401 === $status => 'login',
			403 === $status && ! str_contains( $all, 'cluster_block' ) => 'rights',
			str_contains( $all, 'index_not_found' ) => ClusterFailure::NO_INDEX,
			413 === $status || preg_match( '/too_many_(nested_)?(clauses|buckets)|max_terms_count|maxClauseCount|max_nested_depth/', $all ) =>
				ClusterFailure::TOO_LARGE,
			429 === $status => 'busy',
			default => 'refused',
		};
		$cause  = is_array( $error ) ? $error['root_cause'][0] ?? $error : [];
		$reason = $cause['reason'] ?? $cause['type'] ?? '';

		return new ClusterFailure( $kind, $this->connection->without_secrets( trim( "$status $reason" ) ) );
	}

	/** @return array<string, mixed> */
	private function send( string $method, string $path, string $body, string $type ): array {
		$failure = new ClusterFailure( 'slow' );
		foreach ( $this->seconds > 0 ? $this->nodes : [] as $at => $node ) {
			$response = $this->request( "$node/$path", $method, $body, $type, isset( $this->nodes[ $at + 1 ] ) );
			if ( ! is_wp_error( $response ) ) {
				$this->nodes = array_values( array_unique( [ $node, ...$this->nodes ] ) );
				return $this->read( $response );
			}
			$message = $this->connection->without_secrets( $response->get_error_message() );
			$kind    = match ( true ) {
				'http_request_not_executed' === $response->get_error_code() => 'blocked',
				$this->seconds < 0.02 => 'slow',
				(bool) preg_match( '/certificate|SSL|TLS/i', $message ) => 'tls',
				default => 'down',
			};
			$failure = new ClusterFailure( $kind, $message );
			if ( 'slow' === $kind ) {
				break;
			}
		}
		throw $failure;
	}

	/** @return array<string, mixed>|WP_Error */
	private function request(
		string $url,
		string $method,
		string $body,
		string $type,
		bool $has_other,
	): array|WP_Error {
		$connect = $has_other ? min( self::CONNECT, $this->seconds ) : $this->seconds;
		// WordPress would wait 10 seconds for a connection, and has cURL wait at least a second for an answer.
		$limits    = [
			'requests-requests.before_request' => static function ( mixed &...$request ) use ( $connect ): void {
				$request[4]['connect_timeout'] = $connect;
			},
			// phpcs:ignore WordPress.WP.AlternativeFunctions -- On WordPress's own handle.
			'http_api_curl'                    => fn( \CurlHandle $handle ) => curl_setopt_array(
				$handle,
				[ CURLOPT_TIMEOUT_MS => (int) ceil( 1000 * $this->seconds ) ] + [ CURLOPT_NOSIGNAL => true ]
			),
		];
		$authority = defined( 'VITRIN_OPENSEARCH_CA' )
			? [ 'sslcertificates' => constant( 'VITRIN_OPENSEARCH_CA' ) ]
			: [];

		$started = microtime( true );
		array_walk( $limits, static fn( callable $limit, string $hook ) => add_action( $hook, $limit, 10, 5 ) );
		$response = wp_remote_request(
			$url,
			[
				'method'      => $method,
				'body'        => $body,
				'headers'     => [ 'Content-Type' => "application/$type" ] + $this->connection->headers(),
				// In whole microseconds, which WordPress's transport without cURL needs.
				'timeout'     => ceil( 64 * $this->seconds ) / 64,
				// A redirect could take the password elsewhere.
				'redirection' => 0,
				'sslverify'   => true,
			] + $authority
		);
		array_walk( $limits, static fn( callable $limit, string $hook ) => remove_action( $hook, $limit ) );
		$this->seconds -= microtime( true ) - $started;

		return $response;
	}

	/**
	 * @param array<string, mixed> $response
	 * @return array<string, mixed>
	 */
	private function read( array $response ): array {
		$status = (int) wp_remote_retrieve_response_code( $response );
		$answer = json_decode( wp_remote_retrieve_body( $response ), true );
		if ( $status >= 400 && ( isset( $answer['error'] ) || 404 !== $status ) ) {
			throw $this->refusal( $status, $answer['error'] ?? null );
		}
		return $status < 300 && is_array( $answer ) ? $answer : throw new ClusterFailure( 'other', (string) $status );
	}
}
