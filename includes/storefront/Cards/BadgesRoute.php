<?php
declare(strict_types=1);

namespace Vitrin\Cards;

use Vitrin\Markup\Contrast;
use Vitrin\Settings\Settings;
use Vitrin\Time\TypedDate;
use WP_Error;
use WP_REST_Request;

/**
 * `GET` and `PUT vitrin/v1/badges`: the owner's own badges.
 *
 * @phpstan-import-type Badge from OwnBadges
 *
 * @internal
 */
final class BadgesRoute {
	/** An action, when a badge starts or ends. */
	public const TURNED = 'vitrin_badge_turned';

	private const MOST_BADGES = 30;

	public function __construct( private readonly Settings $settings ) {}

	public function register(): void {
		add_action( 'rest_api_init', [ $this, 'register_route' ] );
	}

	public function register_route(): void {
		$may   = static fn(): bool => current_user_can( Settings::capability() );
		$text  = [ 'type' => 'string' ] + [ 'maxLength' => 40 ];
		$color = [ 'type' => 'string' ] + [ 'pattern' => '^(#([0-9a-fA-F]{3}){1,2})?$' ];
		$ids   = [
			'type'     => 'array',
			'maxItems' => 100,
			'items'    => [ 'type' => 'integer' ],
		];
		$badge = [
			'type'       => 'object',
			'required'   => [ 'text' ],
			'properties' => [ 'stock' => [ 'enum' => OwnBadges::STOCKS ] + $text ]
				+ array_fill_keys( [ 'text', 'startsAt', 'endsAt' ], $text )
				+ array_fill_keys( [ 'color', 'background' ], $color )
				+ array_fill_keys( [ 'products', 'categories', 'tags' ], $ids ),
		];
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
					'args'                => [
						'badges' => [
							'type'     => 'array',
							'items'    => $badge,
							'maxItems' => self::MOST_BADGES,
							'required' => true,
						],
					],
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
		foreach ( array_filter( array_map( self::fault( ... ), $badges ) ) as $fault ) {
			$message = __( 'Nothing was saved.', 'vitrin' ) . " $fault";
			return new WP_Error( 'vitrin_invalid_badge', $message, [ 'status' => 400 ] );
		}
		if ( OwnBadges::all() !== $badges && ! update_option( OwnBadges::OPTION, $badges, true ) ) {
			$message = __( 'Nothing was saved: the database refused the change.', 'vitrin' );
			return new WP_Error( 'vitrin_badges_failed', $message, [ 'status' => 500 ] );
		}

		as_unschedule_all_actions( self::TURNED );
		$dates = [ ...array_column( $badges, 'startsAt' ), ...array_column( $badges, 'endsAt' ) ];
		foreach ( array_unique( array_map( TypedDate::parse( ... ), $dates ) ) as $time ) {
			if ( $time > time() ) {
				as_schedule_single_action( (int) $time, self::TURNED, [], 'vitrin' );
			}
		}
		return $this->describe();
	}

	/** @param Badge $badge */
	private static function fault( array $badge ): ?string {
		$times = array_map( TypedDate::parse( ... ), array_diff( [ $badge['startsAt'], $badge['endsAt'] ], [ '' ] ) );

		return match ( true ) {
			'' === $badge['text'] => __( 'A badge needs a text.', 'vitrin' ),
			in_array( null, $times, true ) =>
				__( 'That date does not exist, or can be read in two ways. Write it as YYYY-MM-DD or YYYY-MM-DD HH:MM.', 'vitrin' ),
			2 === count( $times ) && $times[1] <= $times[0] => __( 'A badge must end after it starts.', 'vitrin' ),
			( '' === $badge['color'] ) !== ( '' === $badge['background'] ) =>
				__( 'Give a badge both a text colour and a background, or neither.', 'vitrin' ),
			'' !== $badge['color'] && Contrast::ratio( $badge['color'], $badge['background'] ) < 4.5 =>
				__( 'Those colours are too alike to be read. Make one of them darker, or the other lighter.', 'vitrin' ),
			default => null,
		};
	}
}
