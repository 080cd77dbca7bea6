<?php
declare(strict_types=1);

namespace Vitrin\Cards;

use Vitrin\Settings\Settings;
use WP_Error;
use WP_REST_Request;

/**
 * `GET` and `PUT vitrin/v1/badges`: the owner's own badges.
 *
 * @internal
 */
final class BadgesRoute {
	public function __construct( private readonly Settings $settings ) {}

	public function register(): void {
		add_action( 'rest_api_init', [ $this, 'register_route' ] );
	}

	public function register_route(): void {
		$may = static fn(): bool => current_user_can( Settings::capability() );
		register_rest_route(
			'vitrin/v1',
			'/badges',
			[
				[
					'methods'             => 'GET',
					'callback'            => $this->describe( ... ),
					'permission_callback' => $may,
				],
				[
					'methods'             => 'POST, PUT',
					'callback'            => $this->save( ... ),
					'permission_callback' => $may,
					'args'                => [ 'badges' => BadgeEdits::schema() + [ 'required' => true ] ],
				],
			]
		);
	}

	/** @return array<string, mixed> Each badge has a `note` if the price rule limits it. */
	private function describe(): array {
		$noted = function ( array $badge ): array {
			$claim = $this->settings->is_on( 'eu_price_rule' ) ? ReductionClaim::of( $badge['text'] ) : null;
			$note  = match ( true ) {
				! $claim => '',
				null === $claim->percent =>
					__( 'It is not shown: the price rule cannot vouch for an amount. Write a percentage.', 'vitrin' ),
				default => __( 'It speaks of a reduction, so it is shown only where the lowest prior price bears it out.', 'vitrin' ),
			};
			return $badge + compact( 'note' );
		};
		return [ 'badges' => array_map( $noted, OwnBadges::all() ) ];
	}

	/** @return array<string, mixed>|WP_Error */
	private function save( WP_REST_Request $request ): array|WP_Error {
		$badges = array_map( OwnBadges::tidy( ... ), array_values( (array) $request['badges'] ) );
		foreach ( array_filter( array_map( BadgeEdits::fault( ... ), $badges ) ) as $fault ) {
			$message = __( 'Nothing was saved.', 'vitrin' ) . " $fault";
			return new WP_Error( 'vitrin_invalid_badge', $message, [ 'status' => 400 ] );
		}
		if ( ! BadgeEdits::save( $badges ) ) {
			$message = __( 'Nothing was saved: the database refused the change.', 'vitrin' );
			return new WP_Error( 'vitrin_badges_failed', $message, [ 'status' => 500 ] );
		}
		return $this->describe();
	}
}
