<?php
declare(strict_types=1);

namespace Vitrin\Cards;

use Vitrin\Markup\Contrast;
use Vitrin\Time\TypedDate;

/**
 * Checks and saves the owner's badges, for the settings screen and for an import.
 *
 * @phpstan-import-type Badge from OwnBadges
 *
 * @internal
 */
final class BadgeEdits {
	/** An action, when a badge starts or ends. */
	public const TURNED = 'vitrin_badge_turned';

	private const MOST_BADGES = 30;

	/** @return array<string, mixed> The JSON schema of the whole list. */
	public static function schema(): array {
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
		return [
			'type'     => 'array',
			'items'    => $badge,
			'maxItems' => self::MOST_BADGES,
		];
	}

	/**
	 * @param list<Badge> $badges
	 * @return bool False if the database refuses.
	 */
	public static function save( array $badges ): bool {
		if ( OwnBadges::all() !== $badges && ! update_option( OwnBadges::OPTION, $badges, true ) ) {
			return false;
		}

		as_unschedule_all_actions( self::TURNED );
		$dates = [ ...array_column( $badges, 'startsAt' ), ...array_column( $badges, 'endsAt' ) ];
		foreach ( array_unique( array_map( TypedDate::parse( ... ), $dates ) ) as $time ) {
			if ( $time > time() ) {
				as_schedule_single_action( (int) $time, self::TURNED, [], 'vitrin' );
			}
		}
		return true;
	}

	/** @param Badge $badge */
	public static function fault( array $badge ): ?string {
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
