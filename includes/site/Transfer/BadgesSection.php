<?php
declare(strict_types=1);

namespace Vitrin\Transfer;

use Vitrin\Cards\BadgeEdits;
use Vitrin\Cards\OwnBadges;

/**
 * The owner's badges. One without picks is on every product, so one that loses all its picks is left out.
 *
 * @phpstan-import-type Badge from OwnBadges
 *
 * @internal
 */
final class BadgesSection implements Section {
	public const NAME = 'badges';

	private const PICKS = [
		'products'   => Picks::Products,
		'categories' => Picks::Categories,
		'tags'       => Picks::Tags,
	];

	/** @return list<array<string, mixed>> */
	public function export( TransferLog $log ): array {
		return self::named( OwnBadges::all(), $log );
	}

	public function plan( mixed $given, TransferLog $log ): ?SectionChange {
		if ( ! $log->fits( $given, Picks::in_schema( BadgeEdits::schema(), self::PICKS ), self::NAME ) ) {
			return null;
		}
		$to_ids = static fn( Picks $kind, array $names, string $place ): array => $kind->ids( $names, $place, $log );
		$badges = array_map( OwnBadges::tidy( ... ), self::converted( $given, $to_ids, $log ) );
		foreach ( array_filter( array_map( BadgeEdits::fault( ... ), $badges ) ) as $at => $fault ) {
			$log->fault( self::NAME . "[$at]", $fault );
		}

		return SectionChange::whole(
			self::NAME,
			OwnBadges::all(),
			array_values( $badges ),
			BadgeEdits::save( ... ),
			self::named( ... )
		);
	}

	/**
	 * @param list<Badge> $badges
	 * @return list<array<string, mixed>>
	 */
	private static function named( array $badges, TransferLog $log = new TransferLog() ): array {
		$to_names = static fn( Picks $kind, array $ids, string $place ): array =>
			$kind->names( array_values( $ids ), $place, $log );

		return array_values( self::converted( $badges, $to_names, $log ) );
	}

	/**
	 * @param array<array<string, mixed>>                        $badges
	 * @param callable(Picks, array<mixed>, string): list<mixed> $convert Gets a kind, its picks and their place.
	 * @return array<array<string, mixed>> Under the keys that they had.
	 */
	private static function converted( array $badges, callable $convert, TransferLog $log ): array {
		$has_picks = static fn( array $badge ): bool =>
			(bool) array_filter( array_intersect_key( $badge, self::PICKS ) );

		foreach ( $badges as $at => $badge ) {
			$place = self::NAME . "[$at]";
			foreach ( self::PICKS as $key => $kind ) {
				$picks = is_array( $badge[ $key ] ?? null ) ? $badge[ $key ] : [];

				$badges[ $at ][ $key ] = $convert( $kind, $picks, "{$place}[$key]" );
			}
			if ( $has_picks( $badge ) && ! $has_picks( $badges[ $at ] ) ) {
				/* translators: %s: a badge's text. */
				$text = __( 'The badge “%s” is left out, since none of its products, categories or tags is there.', 'vitrin' );
				$log->warn( $place, sprintf( $text, $badge['text'] ) );
				unset( $badges[ $at ] );
			}
		}
		return $badges;
	}
}
