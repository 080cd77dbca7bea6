<?php
declare(strict_types=1);

namespace Vitrin\Search;

use RuntimeException;
use Vitrin\Settings\Settings;
use WP_Error;
use WP_REST_Request;

/** `vitrin/v1/search-index`: the index's progress, for the settings screen. */
final class IndexRoute {
	public function __construct( private readonly State $state, private readonly Builder $builder, private readonly Upkeep $upkeep ) {}

	public function register(): void {
		add_action( 'rest_api_init', [ $this, 'register_route' ] );
	}

	public function register_route(): void {
		$may = static fn(): bool => current_user_can( Settings::capability() );

		register_rest_route(
			'vitrin/v1',
			'/search-index',
			[
				[
					'methods'             => 'GET',
					'callback'            => $this->status( ... ),
					'permission_callback' => $may,
				],
				[
					'methods'             => 'POST',
					'callback'            => $this->advance( ... ),
					'permission_callback' => $may,
					'args'                => [ 'restart' => [ 'type' => 'boolean' ] ],
				],
			]
		);
	}

	/** @return array{isReady: bool, products: int, builtAt: string, progress: array{done: int, total: int}|null} */
	private function status(): array {
		$state = $this->state->fresh();

		return [
			'isReady'  => (bool) $state['serving'],
			'products' => $state['products'],
			'builtAt'  => $state['serving'] ? (string) wp_date( get_option( 'date_format' ) . ' ' . get_option( 'time_format' ), intdiv( $state['serving'], 1000000 ) ) : '',
			'progress' => $state['building'] ? [
				'done'  => $state['building']['done'],
				'total' => max( 1, $state['building']['total'], $state['building']['done'] ),
			] : null,
		];
	}

	/**
	 * Starts a build, or does a step of it: an open screen need not wait for a site whose cron is slow.
	 *
	 * @return array<string, mixed>|WP_Error
	 */
	private function advance( WP_REST_Request $request ): array|WP_Error {
		try {
			if ( $request['restart'] ) {
				$this->upkeep->rebuild();
			} else {
				$this->builder->step();
			}
		} catch ( RuntimeException $error ) {
			return new WP_Error( 'vitrin_index_failed', $error->getMessage(), [ 'status' => 500 ] );
		}
		return $this->status();
	}
}
