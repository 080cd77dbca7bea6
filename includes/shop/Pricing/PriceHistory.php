<?php
declare(strict_types=1);

namespace Vitrin\Pricing;

use Vitrin\Storage\Sql;
use Vitrin\Storage\Table;
use Vitrin\Time\Clock;

// phpcs:disable WordPress.DB.PreparedSQL -- Only table names, constants and integers are interpolated.

/**
 * The table of selling prices: a row for each period of each product and variation.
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
			$this->loaded += $this->read( 'parent_id IN ( ' . Sql::numbers( $missing ) . ' )' )
				+ array_fill_keys( $missing, [] );
		}
	}

	/** @return array<int, PriceTimeline> Of the product itself, or of each of its variations. */
	public function of( int $parent_id ): array {
		$this->prime( [ $parent_id ] );
		return $this->loaded[ $parent_id ];
	}

	/** @return int When a period last began, or 0. */
	public function last_change(): int {
		$rows = $this->table->rows( "SELECT MAX( since ) AS since FROM {$this->table->name()}" );
		return (int) ( $rows[0]->since ?? 0 );
	}

	/** Records that a product is new, so that a history shorter than 30 days is known to be complete. */
	public function begin( int $id, int $parent_id ): void {
		$this->add( [ self::row( $id, $parent_id, 0, PricePeriod::NOT_SOLD ) ] );
	}

	/**
	 * Starts a period for each of these whose price or state is not the one last recorded.
	 *
	 * @param list<int> $ids
	 * @param int       $paused_at When recording was switched off, or 0. Products saved since get an unknown period
	 *         first.
	 */
	public function record( array $ids, int $paused_at = 0 ): void {
		global $wpdb;

		$meta  = static fn( string $key ): string => "( SELECT meta_value FROM $wpdb->postmeta WHERE post_id = p.ID AND meta_key = '$key' LIMIT 1 )";
		$table = $this->table->name();
		$found = $this->table->rows(
			"SELECT p.ID, parent.ID AS parent_id, p.post_status, parent.post_status AS parent_status,
				p.post_modified_gmt, {$meta( '_price' )} AS price, {$meta( '_regular_price' )} AS regular,
				latest.state, latest.since, latest.price AS recorded
			FROM $wpdb->posts p
			INNER JOIN $wpdb->posts parent
				ON parent.ID = CASE WHEN p.post_type = 'product' THEN p.ID ELSE p.post_parent END
			LEFT JOIN $table latest ON latest.id = ( SELECT MAX( id ) FROM $table WHERE product_id = p.ID )
			WHERE p.ID IN ( " . Sql::numbers( $ids ) . " ) AND p.post_type IN ( 'product', 'product_variation' )
			AND NOT EXISTS (
				SELECT 1 FROM $wpdb->term_relationships tr
				INNER JOIN $wpdb->term_taxonomy tt ON tt.term_taxonomy_id = tr.term_taxonomy_id
				INNER JOIN $wpdb->terms t ON t.term_id = tt.term_id
				WHERE tr.object_id = p.ID AND tt.taxonomy = 'product_type' AND t.slug IN ( 'variable', 'grouped' )
			)"
		);

		$rows = [];
		foreach ( $found ?? [] as $now ) {
			$is_sold = is_numeric( $now->price )
				&& 'publish' === $now->post_status
				&& 'publish' === $now->parent_status;
			$price   = $is_sold ? round( (float) $now->price, 6 ) : 0.0;
			$state   = $is_sold
				? ( (float) $now->price < (float) $now->regular ? PricePeriod::ON_SALE : PricePeriod::REGULAR )
				: PricePeriod::NOT_SOLD;
			$is_news = null === $now->state
				|| (int) $now->state !== $state
				|| abs( (float) $now->recorded - $price ) > 1e-7;
			$has_gap = $paused_at && ( $is_news || strtotime( "$now->post_modified_gmt UTC" ) >= $paused_at );

			if ( $has_gap ) {
				$rows[] = self::row(
					(int) $now->ID,
					(int) $now->parent_id,
					max( $paused_at, (int) $now->since ),
					PricePeriod::UNKNOWN
				);
			}
			if ( $has_gap || $is_news ) {
				$rows[] = self::row( (int) $now->ID, (int) $now->parent_id, Clock::now(), $state, $price );
			}
		}
		$this->add( $rows );
	}

	/**
	 * Deletes the old periods that neither the chart nor a running sale needs any more.
	 *
	 * @param list<int> $ids
	 */
	public function prune( array $ids, int $before ): void {
		$old = [];
		foreach ( array_merge( ...$this->read( 'product_id IN ( ' . Sql::numbers( $ids ) . ' )' ) ) as $timeline ) {
			array_push( $old, ...array_column( $timeline->ended_before( $before ), 'id' ) );
		}
		$this->table->delete( 'id', $old );
		$this->loaded = [];
	}

	public function forget( int $id ): void {
		$this->table->delete( 'product_id', [ $id ] );
		$this->loaded = [];
	}

	/** @param list<int> $parent_ids The products whose claims may have changed, or none for all. */
	public function announce( array $parent_ids = [] ): void {
		$this->loaded = [];
		// phpcs:ignore WordPress.NamingConventions.PrefixAllGlobals -- It has the prefix.
		do_action( self::CHANGED, $parent_ids );
	}

	/** @param list<array<string, int|float>> $rows */
	private function add( array $rows ): void {
		$this->table->insert( $rows );
		$this->loaded = [];
	}

	/** @return array<string, int|float> */
	private static function row( int $product_id, int $parent_id, int $since, int $state, float $price = 0.0 ): array {
		return compact( 'product_id', 'parent_id', 'since', 'state', 'price' );
	}

	/** @return array<int, array<int, PriceTimeline>> */
	private function read( string $where ): array {
		$periods = [];
		foreach ( $this->table->rows( "SELECT parent_id, product_id, id, since, state, price FROM {$this->table->name()} WHERE $where ORDER BY id" ) ?? [] as $row ) {
			$periods[ (int) $row->parent_id ][ (int) $row->product_id ][] = new PricePeriod(
				(int) $row->id,
				(int) $row->since,
				(int) $row->state,
				(float) $row->price
			);
		}
		return array_map(
			static fn( array $family ): array =>
				array_map( static fn( array $each ): PriceTimeline => new PriceTimeline( $each ), $family ),
			$periods
		);
	}
}
