<?php
declare(strict_types=1);

namespace Vitrin\Pricing;

use stdClass;
use Vitrin\Time\Clock;

// phpcs:disable WordPress.DB.PreparedSQL -- Only table names, integers and prepared conditions are interpolated.

/**
 * Finds the running and scheduled sales of published products, newest product first, without loading the products.
 *
 * @internal
 */
final class SaleList {
	public const VIEWS = [ 'all', 'running', 'scheduled', 'unclaimed' ];

	private const BATCH = 2000;

	public function __construct( private readonly PriceHistory $history, private readonly SaleJudge $judge ) {}

	/**
	 * @param value-of<self::VIEWS> $view   `unclaimed` has the sales that are no reduction.
	 * @param string                $search A part of a name or SKU.
	 * @return array{list<ListedSale>, int} A page, and how many sales there are in all.
	 */
	public function page( string $view, string $search, int $offset, int $limit ): array {
		global $wpdb;

		$like  = '%' . $wpdb->esc_like( $search ) . '%';
		$where = match ( $view ) {
			'running' => 'AND NOT ' . self::has_date( 'from', '> ' . Clock::now() ),
			'scheduled' => 'AND ' . self::has_date( 'from', '> ' . Clock::now() ),
			default => '',
		};
		$where .= '' === $search ? '' : $wpdb->prepare(
			" AND ( parent.post_title LIKE %s OR parent.post_title LIKE %s OR EXISTS (
				SELECT 1 FROM $wpdb->postmeta
				WHERE post_id IN ( p.ID, parent.ID ) AND meta_key = '_sku' AND meta_value LIKE %s
			) )",
			$like,
			// WordPress may have stored "&" as an entity.
			str_replace( '&', '&amp;', $like ),
			$like
		);

		return 'unclaimed' === $view ? $this->unclaimed( $where, $offset, $limit ) : [
			$this->judged( self::rows( $where, "LIMIT $limit OFFSET $offset" ) ),
			(int) $wpdb->get_var( 'SELECT COUNT( * ) ' . self::source( $where ) ),
		];
	}

	/** @return list<ListedSale> Of a product, or of its variations. */
	public function of_product( int $id ): array {
		return $this->judged( self::rows( "AND ( p.ID = $id OR p.post_parent = $id ) AND parent.ID = $id" ) );
	}

	/** @return array{list<ListedSale>, int} */
	private function unclaimed( string $where, int $offset, int $limit ): array {
		[ $page, $total, $below ] = [ [], 0, PHP_INT_MAX ];
		do {
			$rows = self::rows( "$where AND p.ID < $below", 'LIMIT ' . self::BATCH );
			foreach ( $this->judged( $rows ) as $sale ) {
				if ( ! $sale->verdict->is_reduction() && $total++ >= $offset && count( $page ) < $limit ) {
					$page[] = $sale;
				}
			}
			$this->history->unload();
			$below = (int) ( $rows[ self::BATCH - 1 ]->ID ?? 0 );
		} while ( $below );

		return [ $page, $total ];
	}

	/**
	 * @param list<stdClass> $rows
	 * @return list<ListedSale>
	 */
	private function judged( array $rows ): array {
		$this->judge->prime(
			array_values( array_unique( array_map( 'intval', array_column( $rows, 'parent_id' ) ) ) )
		);

		$now   = Clock::now();
		$sales = [];
		foreach ( $rows as $row ) {
			[ $id, $parent_id ] = [ (int) $row->ID, (int) $row->parent_id ];

			$terms      = new PriceTerms( (array) $row, $id !== $parent_id );
			$is_running = $terms->is_on_sale_at( $now );
			$price      = $is_running ? $terms->price_at( $now ) : $terms->sale;
			if ( null === $price ) {
				continue;
			}
			// WooCommerce starts a product's sale some time after its date.
			$starts_at = $is_running ? 0 : max( $terms->from, $now + 1 );
			$from      = $is_running && $id !== $parent_id ? $terms->from : $starts_at;
			$verdict   = $this->judge->verdict( $parent_id, $id, $price, (float) $terms->regular, $from );

			$sales[] = new ListedSale(
				$id,
				$parent_id,
				$price,
				(float) $terms->regular,
				$starts_at,
				$terms->to,
				$verdict
			);
		}
		return $sales;
	}

	/** @return list<stdClass> */
	private static function rows( string $where, string $limit = '' ): array {
		$columns = 'p.ID, parent.ID AS parent_id, ' . PriceTerms::columns();
		return array_values(
			(array) $GLOBALS['wpdb']->get_results(
				"SELECT $columns " . self::source( $where ) . " ORDER BY p.ID DESC $limit"
			)
		);
	}

	/** A product whose sale has ended is still on sale until WooCommerce has rewritten its `_price`. */
	private static function source( string $where ): string {
		global $wpdb;

		return "FROM $wpdb->posts p
			INNER JOIN $wpdb->postmeta sale
				ON sale.post_id = p.ID AND sale.meta_key = '_sale_price' AND sale.meta_value <> ''
			INNER JOIN $wpdb->posts parent
				ON parent.ID = CASE WHEN p.post_type = 'product' THEN p.ID ELSE p.post_parent END
			WHERE p.post_type IN ( 'product', 'product_variation' )
			AND p.post_status = 'publish' AND parent.post_status = 'publish'
			AND ( p.post_type <> 'product' OR NOT " . PriceSnapshot::is_derived() . ' )
			AND ( NOT ' . self::has_date( 'to', 'BETWEEN 1 AND ' . ( Clock::now() - 1 ) ) . "
				OR p.post_type = 'product' AND EXISTS (
					SELECT 1 FROM $wpdb->postmeta
					WHERE post_id = p.ID AND meta_key = '_price' AND meta_value = sale.meta_value
				)
			) $where";
	}

	/** @param 'from'|'to' $limit */
	private static function has_date( string $limit, string $comparison ): string {
		return "EXISTS (
			SELECT 1 FROM {$GLOBALS['wpdb']->postmeta}
			WHERE post_id = p.ID AND meta_key = '_sale_price_dates_$limit' AND meta_value + 0 $comparison
		)";
	}
}
