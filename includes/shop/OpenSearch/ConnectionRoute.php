<?php
declare(strict_types=1);

namespace Vitrin\OpenSearch;

use WP_Error;
use WP_REST_Request;

/**
 * `vitrin/v1/opensearch`: the connection and its status, for administrators. It never gives the password back.
 *
 * @internal
 */
final class ConnectionRoute {
	public function __construct( private readonly ClusterStatus $status ) {}

	public function register(): void {
		add_action( 'rest_api_init', [ $this, 'register_route' ] );
	}

	public function register_route(): void {
		$text = [
			'type'      => 'string',
			'maxLength' => 1000,
		];
		register_rest_route(
			'vitrin/v1',
			'/opensearch',
			[
				[
					'methods'             => 'GET',
					'callback'            => $this->describe( ... ),
					'permission_callback' => Connection::may_be_changed( ... ),
				],
				[
					'methods'             => 'POST, PUT',
					'callback'            => $this->connect( ... ),
					'permission_callback' => Connection::may_be_changed( ... ),
					'args'                => [ 'url' => $text + [ 'required' => true ] ]
						+ array_fill_keys( [ 'user', 'password' ], $text ),
				],
			]
		);
	}

	/** @return array<string, mixed> */
	private function describe(): array {
		$connection = Connection::current();

		return [
			'url'         => $connection?->is_valid() ? implode( ', ', $connection->nodes ) : '',
			'user'        => $connection->user ?? '',
			'hasPassword' => (bool) $connection?->has_password(),
			'isFixed'     => Connection::is_fixed(),
			'status'      => $this->status->get(),
		];
	}

	/**
	 * Tests a connection, and saves it if it works. An empty address disconnects. One from constants is only tested.
	 *
	 * @return array<string, mixed>|WP_Error
	 */
	private function connect( WP_REST_Request $request ): array|WP_Error {
		$before = Connection::current();
		$given  = new Connection(
			(string) $request['url'],
			trim( (string) $request['user'] ),
			(string) $request['password']
		);
		$wanted = Connection::is_fixed() ? $before ?? new Connection( '' ) : $given->with_password_of( $before );

		$fault = $wanted->nodes ? $this->status->fault( $wanted, true ) : null;
		if ( null !== $fault ) {
			return new WP_Error( 'vitrin_opensearch_failed', $fault, [ 'status' => 400 ] );
		}
		if ( $before && $before->nodes !== $wanted->nodes ) {
			self::leave( $before );
		}
		if ( ! Connection::is_fixed() && ! ( $wanted->nodes ? $wanted : new Connection( '' ) )->save() ) {
			$message = __( 'Nothing was saved: the database refused the change.', 'vitrin' );
			return new WP_Error( 'vitrin_settings_failed', $message, [ 'status' => 500 ] );
		}
		array_map( static fn( ClusterPause $pause ) => $pause->end(), ClusterPause::cases() );
		ClusterFeed::wake();

		return $this->describe();
	}

	/** Deletes this site's indexes from a cluster, if that can be reached. */
	public static function leave( Connection $connection ): bool {
		ClusterState::forget();
		try {
			( new ClusterIndexes( new ClusterClient( $connection, 5 ) ) )->remove_all();
			return true;
		} catch ( ClusterFailure ) {
			return false;
		}
	}
}
