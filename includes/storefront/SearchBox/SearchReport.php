<?php
declare(strict_types=1);

namespace Vitrin\SearchBox;

use Vitrin\Search\Query;
use Vitrin\Settings\Settings;
use WP_Error;
use WP_REST_Request;

/**
 * `vitrin/v1/search-report` gives the owner the counts. `vitrin/v1/search-count` is told of a search that ended among
 * the suggestions, without a results page.
 *
 * @internal
 */
final class SearchReport {
	private const ROWS = 25;

	public function __construct(
		private readonly SearchCounts $counts,
		private readonly Suggestions $suggestions,
		private readonly Settings $settings,
	) {}

	public function register(): void {
		add_action( 'rest_api_init', [ $this, 'register_routes' ] );
		add_action( 'update_option_' . Settings::OPTION, [ $this, 'forget_if_off' ] );
		add_filter( 'vitrin_config', [ $this, 'add_config' ] );
	}

	public function register_routes(): void {
		$may = static fn(): bool => current_user_can( Settings::capability() );
		register_rest_route(
			'vitrin/v1',
			'/search-report',
			[
				'methods'             => 'GET',
				'callback'            => $this->report( ... ),
				'permission_callback' => $may,
			]
		);
		register_rest_route(
			'vitrin/v1',
			'/search-count',
			[
				'methods'             => 'POST',
				'callback'            => $this->count( ... ),
				'permission_callback' => '__return_true',
				'args'                => [
					'query' => [
						'type'      => 'string',
						'maxLength' => Query::LIMIT,
						'required'  => true,
					],
				],
			]
		);
	}

	/**
	 * @param array{features: array<string, mixed>} $config
	 * @return array<string, mixed>
	 */
	public function add_config( array $config ): array {
		$counts = isset( $config['features']['search'] )
			&& $this->settings->is_on( SearchCounts::SETTING )
			&& ! current_user_can( 'manage_woocommerce' );

		return $counts ? $config + [ 'countsSearches' => true ] : $config;
	}

	public function forget_if_off(): void {
		if ( ! $this->settings->is_on( SearchCounts::SETTING ) ) {
			$this->counts->table->clear();
		}
	}

	/** @return array<string, mixed>|WP_Error */
	private function report(): array|WP_Error {
		$lists = [
			'frequent' => $this->counts->top( false, self::ROWS ),
			'missed'   => $this->counts->top( true, self::ROWS ),
		];
		return in_array( null, $lists, true )
			? new WP_Error(
				'vitrin_report_failed',
				__( 'The searches could not be read from the database.', 'vitrin' ),
				[ 'status' => 500 ]
			)
			: $lists;
	}

	/** @return array{} The search is made again, since anyone could say anything of what it found. */
	private function count( WP_REST_Request $request ): array {
		$query = new Query( (string) $request['query'] );
		if ( $this->settings->is_on( SearchCounts::SETTING ) && Suggestions::is_enough( $query ) ) {
			$reply = $this->suggestions->to( $query );
			$this->counts->add( $query, ( $reply['suggestions'] && ! $reply['dropped'] ) || $reply['pages'] );
		}
		return [];
	}
}
