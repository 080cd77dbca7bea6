<?php
declare(strict_types=1);

namespace Vitrin\Indexing;

use Vitrin\Settings\Settings;
use WP_Error;
use WP_REST_Request;

/**
 * `vitrin/v1/search-index`: the index's progress, for the settings screen.
 *
 * @internal
 */
final class IndexRoute {
	public function __construct( private readonly IndexStatus $status ) {}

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
					'callback'            => fn(): array => $this->status->get(),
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

	/**
	 * Starts a build, or does a step of it: an open screen need not wait for a site whose cron is slow.
	 *
	 * @return array<string, mixed>|WP_Error
	 */
	private function advance( WP_REST_Request $request ): array|WP_Error {
		try {
			if ( $request['restart'] ) {
				$this->status->rebuild();
			} else {
				$this->status->advance();
			}
		} catch ( IndexFailure $failure ) {
			return new WP_Error( 'vitrin_index_failed', $failure->getMessage(), [ 'status' => 500 ] );
		}
		return $this->status->get();
	}
}
