<?php
declare(strict_types=1);

namespace Vitrin\Pricing;

use Vitrin\Storage\Sql;
use Vitrin\Storage\Table;
use Vitrin\Time\Clock;

// phpcs:disable WordPress.DB.PreparedSQL -- Only table names, constants and integers are interpolated.

/**
 * The table of selling prices: a row for each period of each product and variation. Every change is kept, and
 * `PriceTimeline` decides which of them count.
 *
 * @internal
 */
final class PriceHistory {
	/**
	 * The action that fires when what may be claimed has changed although no product was saved. It gets the IDs of the
	 * products, with the parent in place of a variation. An empty list means all products.
	 */
	public const CHANGED = 'vitrin_price_history_changed';

	public readonly Table $table;

	/** @var array<int, array<int, PriceTimeline>> By parent, then by product or variation. */
	private array $loaded = [];

	public function __construct() {
		$this->table = new Table(
			'vitrin_prices',
			'id bigint(20) unsigned NOT NULL AUTO_INCREMENT,
			product_id bigint(20) unsigned NOT NULL,
			parent_id bigint(20) unsigned NOT NULL,
			since bigint(20) NOT NULL,
			state tinyint(4) NOT NULL,
			price decimal(19,6) NOT NULL,
			origin tinyint(4) NOT NULL DEFAULT 0,
			is_met tinyint(4) NOT NULL DEFAULT 0,
			notes text NULL,
			PRIMARY KEY  (id),
			KEY product_id (product_id),
			KEY parent_id (parent_id)'
		);
	}

	/** @param list<int> $parent_ids Fetches their histories in one query. A product is its own parent. */
	public function prime( array $parent_ids ): void {
		$missing = array_diff( $parent_ids, array_keys( $this->loaded ) );
		if ( $missing ) {
			$this->loaded += $this->timelines( 'parent_id', $missing ) + array_fill_keys( $missing, [] );
		}
	}

	public function unload(): void {
		$this->loaded = [];
	}

	/** @return array<int, PriceTimeline> Of the product itself, or of each of its variations. */
	public function of( int $parent_id ): array {
		$this->prime( [ $parent_id ] );
		return $this->loaded[ $parent_id ];
	}

	/**
	 * @param list<int> $ids Of products and variations.
	 * @return array<int, array<int, PriceTimeline>> By parent, then by product or variation. They are not kept.
	 */
	public function of_each( array $ids ): array {
		return $this->timelines( 'product_id', $ids );
	}

	/** @return list<int>|null The next products and variations that have a history. Null if it could not be read. */
	public function ids_after( int $after, int $limit ): ?array {
		$rows = $this->table->rows( "SELECT DISTINCT product_id FROM {$this->table->name()} WHERE product_id > $after ORDER BY product_id LIMIT $limit" );
		return null === $rows ? null : array_map( 'intval', array_column( $rows, 'product_id' ) );
	}

	/** @return int When a change was last recorded, or 0. */
	public function last_change(): int {
		$rows = $this->table->rows(
			"SELECT MAX( since ) AS since FROM {$this->table->name()} WHERE origin = " . PricePeriod::RECORDED
		);
		return (int) ( $rows[0]->since ?? 0 );
	}

	/** Records that a product is new, so that a history shorter than 30 days is known to be complete. */
	public function begin( int $id, int $parent_id ): void {
		$this->add( [ $parent_id => [ $id => [ new PricePeriod( 0, 0, PricePeriod::NOT_SOLD ) ] ] ] );
	}

	/**
	 * Brings the history of these products and variations in line with their stored prices.
	 *
	 * @param list<int> $ids
	 * @return list<int> The parents of those whose sale may be judged differently now.
	 */
	public function record( array $ids ): array {
		$found = PriceSnapshot::read( $this->table, $ids );
		$known = $found ? $this->periods( 'product_id IN ( ' . Sql::numbers( array_keys( $found ) ) . ' )' ) : null;
		if ( null === $known ) {
			return [];
		}

		[ $added, $dropped, $changed ] = [ [], [], [] ];
		foreach ( $found as $id => $snapshot ) {
			// WooCommerce's CSV importer makes a variation as a product, and gives it a parent afterwards.
			$has_moved = (bool) array_diff_key( $known[ $id ] ?? [], [ $snapshot->parent_id => true ] );
			if ( $has_moved ) {
				$this->table->query( "UPDATE {$this->table->name()} SET parent_id = $snapshot->parent_id WHERE product_id = $id" );
			}
			$periods = array_merge( ...$known[ $id ] ?? [] );
			usort( $periods, static fn( $one, $other ) => [ $one->since, $one->id ] <=> [ $other->since, $other->id ] );

			[ $new, $obsolete ] = $snapshot->changes_to( $periods );

			$added[ $snapshot->parent_id ][ $id ] = $new;
			array_push( $dropped, ...array_column( $obsolete, 'id' ) );
			if ( $periods && ( $has_moved || $new || $obsolete ) && null !== $snapshot->terms->sale ) {
				$changed[ $snapshot->parent_id ] = true;
			}
		}
		$this->table->delete( 'id', $dropped );
		$this->add( $added );
		return array_keys( $changed );
	}

	/**
	 * Starts an unknown period, which lasts until each product is next recorded.
	 *
	 * @param bool $only_saved Whether to leave out the products that have not been saved since.
	 */
	public function mark_unknown( int $since, bool $only_saved ): bool {
		global $wpdb;

		[ $table, $unknown, $scheduled ] = [ $this->table->name(), PricePeriod::UNKNOWN, PricePeriod::SCHEDULED ];

		$which = $only_saved
			? $wpdb->prepare(
				"product_id IN ( SELECT ID FROM $wpdb->posts WHERE post_type IN ( 'product', 'product_variation' ) AND post_modified_gmt >= %s )",
				gmdate( 'Y-m-d H:i:s', $since )
			)
			: 'product_id > 0';
		$this->unload();

		return $this->table->query( "DELETE FROM $table WHERE origin = $scheduled AND since > $since AND $which" )
			&& $this->table->query(
				"INSERT INTO $table ( product_id, parent_id, since, state, price )
				SELECT product_id, MAX( parent_id ), CASE WHEN MAX( since ) > $since THEN MAX( since ) ELSE $since END,
					$unknown, 0
				FROM $table WHERE $which GROUP BY product_id"
			);
	}

	/** Makes a product's current price count, even if it is changed again in a moment. */
	public function mark_met( int $id ): void {
		$period = ( array_replace( [], ...$this->of_each( [ $id ] ) )[ $id ] ?? null )?->last();
		if ( $period && ! $period->is_met && $period->since > Clock::now() - PriceTimeline::MOMENT ) {
			$this->table->query( "UPDATE {$this->table->name()} SET is_met = 1 WHERE id = $period->id" );
			$this->unload();
		}
	}

	/** Strikes or restores a period, and keeps its earlier notes. */
	public function add_note( int $parent_id, PricePeriod $period, PeriodNote $note ): bool {
		$is_done = $this->write_notes( "id = $period->id", [ ...$period->notes, $note ] );
		$this->announce( [ $parent_id ] );
		return $is_done;
	}

	/** Strikes every attested period. */
	public function strike_attested( PeriodNote $note ): bool {
		$is_done = $this->write_notes( 'notes IS NULL AND origin = ' . PricePeriod::ATTESTED, [ $note ] );
		$this->announce();
		return $is_done;
	}

	/** @param array<int, array<int, list<PricePeriod>>> $periods By parent, then by product or variation. */
	public function add( array $periods ): bool {
		$rows = [];
		foreach ( $periods as $parent_id => $family ) {
			foreach ( $family as $id => $own ) {
				foreach ( $own as $period ) {
					$rows[] = [
						'product_id' => $id,
						'parent_id'  => $parent_id,
						'since'      => $period->since,
						'state'      => $period->state,
						'price'      => $period->price,
						'origin'     => $period->origin,
						'is_met'     => (int) $period->is_met,
					];
				}
			}
		}
		$this->unload();
		return $this->table->insert( $rows );
	}

	/**
	 * Deletes the old periods that neither the chart nor a running sale needs any more.
	 *
	 * @param list<int> $ids
	 */
	public function prune( array $ids, int $before ): void {
		$old = [];
		foreach ( array_merge( ...$this->of_each( $ids ) ) as $timeline ) {
			array_push( $old, ...array_column( $timeline->ended_before( $before ), 'id' ) );
		}
		$this->table->delete( 'id', $old );
		$this->unload();
	}

	public function forget( int $id ): void {
		$this->table->delete( 'product_id', [ $id ] );
		$this->unload();
	}

	/** @param list<int> $parent_ids The products whose claims may have changed, or none for all. */
	public function announce( array $parent_ids = [] ): void {
		$this->unload();
		// phpcs:ignore WordPress.NamingConventions.PrefixAllGlobals -- It has the prefix.
		do_action( self::CHANGED, $parent_ids );
	}

	/** @param list<PeriodNote> $notes */
	private function write_notes( string $where, array $notes ): bool {
		global $wpdb;

		return $this->table->query(
			$wpdb->prepare( "UPDATE {$this->table->name()} SET notes = %s WHERE $where", wp_json_encode( $notes ) )
		);
	}

	/**
	 * @param array<int> $ids
	 * @return array<int, array<int, PriceTimeline>> By parent, then by product or variation.
	 */
	private function timelines( string $column, array $ids ): array {
		$closures  = ShopClosures::stored();
		$has_begun = '( origin <> ' . PricePeriod::SCHEDULED . ' OR since <= ' . Clock::now() . ' )';
		$timelines = [];
		$stored    = $this->periods( "$column IN ( " . Sql::numbers( $ids ) . " ) AND $has_begun" );
		foreach ( $stored ?? [] as $id => $own ) {
			foreach ( $own as $parent_id => $periods ) {
				$timelines[ $parent_id ][ $id ] = new PriceTimeline( $periods, $closures );
			}
		}
		return $timelines;
	}

	/**
	 * @return array<int, array<int, list<PricePeriod>>>|null By product or variation, then by the parent that the rows
	 *         name. Null if the table could not be read.
	 */
	private function periods( string $where ): ?array {
		$rows    = $this->table->rows( "SELECT parent_id, product_id, id, since, state, price, origin, is_met, notes FROM {$this->table->name()} WHERE $where ORDER BY since, id" );
		$periods = [];
		foreach ( $rows ?? [] as $row ) {
			$periods[ (int) $row->product_id ][ (int) $row->parent_id ][] = new PricePeriod(
				(int) $row->id,
				(int) $row->since,
				(int) $row->state,
				(float) $row->price,
				(int) $row->origin,
				(bool) $row->is_met,
				$row->notes ? PeriodNote::decode( $row->notes ) : []
			);
		}
		return null === $rows ? null : $periods;
	}
}
