<?php
declare(strict_types=1);

namespace Vitrin\Pricing;

use Vitrin\Storage\Sql;
use Vitrin\Storage\Table;
use Vitrin\Time\Clock;

/**
 * A product or variation as the database has it now, and what its price history lacks to say the same.
 *
 * @internal
 */
final class PriceSnapshot {
	/** @param bool $is_derived Whether it is a variable or grouped product, whose price is that of its parts. */
	private function __construct(
		public readonly int $parent_id,
		public readonly PriceTerms $terms,
		private readonly bool $is_published,
		private readonly bool $is_derived,
		private readonly int $saved_at,
	) {}

	/**
	 * @param list<int> $ids
	 * @return array<int, self>
	 */
	public static function read( Table $history, array $ids ): array {
		global $wpdb;

		$rows = $history->rows(
			'SELECT p.ID, parent.ID AS parent_id, p.post_status, parent.post_status AS parent_status,
				p.post_modified_gmt, ' . PriceTerms::columns() . ', ' . self::is_derived() . " AS is_derived
			FROM $wpdb->posts p
			INNER JOIN $wpdb->posts parent
				ON parent.ID = CASE WHEN p.post_type = 'product' THEN p.ID ELSE p.post_parent END
			WHERE p.ID IN ( " . Sql::numbers( $ids ) . " ) AND p.post_type IN ( 'product', 'product_variation' )"
		);

		$snapshots = [];
		foreach ( $rows ?? [] as $row ) {
			$snapshots[ (int) $row->ID ] = new self(
				(int) $row->parent_id,
				new PriceTerms( (array) $row, $row->ID !== $row->parent_id ),
				'publish' === $row->post_status && 'publish' === $row->parent_status,
				(bool) $row->is_derived,
				(int) strtotime( "$row->post_modified_gmt UTC" )
			);
		}
		return $snapshots;
	}

	/** @return string The condition that the post called `p` is a variable or grouped product. */
	public static function is_derived(): string {
		global $wpdb;

		return "EXISTS (
			SELECT 1 FROM $wpdb->term_relationships tr
			INNER JOIN $wpdb->term_taxonomy tt ON tt.term_taxonomy_id = tr.term_taxonomy_id
			INNER JOIN $wpdb->terms t ON t.term_id = tt.term_id
			WHERE tr.object_id = p.ID AND tt.taxonomy = 'product_type' AND t.slug IN ( 'variable', 'grouped' )
		)";
	}

	/**
	 * @param list<PricePeriod> $periods All that are stored, oldest first.
	 * @return array{list<PricePeriod>, list<PricePeriod>} The periods to add, and the scheduled ones that will not be.
	 */
	public function changes_to( array $periods ): array {
		$now    = Clock::now();
		$ahead  = [];
		$latest = null;
		foreach ( $periods as $period ) {
			if ( PricePeriod::SCHEDULED === $period->origin && $period->since > $now ) {
				$ahead[] = $period;
			} else {
				$latest = $period;
			}
		}
		// Another server's clock may be ahead of ours.
		$now = max( $now, $latest->since ?? 0 );

		$current = $this->current_period( $latest, $now );
		$new     = $current && ! $latest?->is_like( $current ) ? [ $current ] : [];
		$wanted  = $this->is_published ? $this->terms->periods_after( $now ) : [];
		$outline = static fn( PricePeriod $period ): array => [ $period->since, $period->state, $period->price ];

		return array_map( $outline, $ahead ) === array_map( $outline, $wanted )
			? [ $new, [] ]
			: [ [ ...$new, ...$wanted ], $ahead ];
	}

	private function current_period( ?PricePeriod $latest, int $now ): ?PricePeriod {
		if ( $this->is_derived ) {
			// The price that it had as a simple product must not seem to go on.
			return $latest?->has_price() ? new PricePeriod( 0, $now, PricePeriod::UNKNOWN ) : null;
		}
		if ( ! $this->is_published ) {
			return new PricePeriod( 0, $now, PricePeriod::NOT_SOLD );
		}
		// A variation's sale that began by its dates since the last save, and was not written ahead, began then.
		$missed = $latest?->has_price() && $this->terms->is_on_sale_at( $now )
			? $this->terms->periods_after( max( $latest->since, $this->saved_at ) )[0] ?? null
			: null;

		return $missed && $missed->since <= $now ? $missed : $this->terms->period_at( $now );
	}
}
