<?php
declare(strict_types=1);

namespace Vitrin\StockAlerts;

use stdClass;
use WP_List_Table;

/**
 * The table of `DemandScreen`: a row for each product or variation.
 *
 * @internal
 */
final class DemandTable extends WP_List_Table {
	private const PER_PAGE = 50;

	/** @param list<stdClass> $rows As `Alerts::demand()` gives them. */
	public function __construct( array $rows ) {
		parent::__construct( [ 'plural' => 'vitrin-stock-alerts' ] );
		$this->set_pagination_args(
			[
				'total_items' => count( $rows ),
				'per_page'    => self::PER_PAGE,
			]
		);
		$this->_column_headers = [ $this->get_columns(), [], [], 'product' ];
		$this->items           = array_slice( $rows, ( $this->get_pagenum() - 1 ) * self::PER_PAGE, self::PER_PAGE );
		_prime_post_caches( array_map( 'intval', array_column( $this->items, 'item_id' ) ) );
	}

	/** @return array<string, string> */
	public function get_columns(): array {
		return [
			'product'     => esc_html__( 'Product', 'vitrin' ),
			'stock'       => esc_html__( 'Status', 'vitrin' ),
			'waiting'     => esc_html_x( 'Waiting', 'stock alerts', 'vitrin' ),
			'since'       => esc_html__( 'Wanted since', 'vitrin' ),
			'unconfirmed' => esc_html_x( 'Not confirmed', 'stock alerts', 'vitrin' ),
			/* translators: %d: a number of days, such as 30. */
			'sent'        => sprintf( esc_html__( 'Sent in %d days', 'vitrin' ), Alerts::SENT_DAYS ),
		];
	}

	public function no_items(): void {
		esc_html_e( 'Nobody is waiting. Shoppers sign up in the Stock Alert block, on a sold-out product’s page.', 'vitrin' );
	}

	/** @return list<string> Without `fixed`, so that a long name gets the room. */
	protected function get_table_classes(): array {
		return [ 'widefat', 'striped' ];
	}

	/**
	 * @param stdClass $item
	 * @param string   $column_name
	 */
	protected function column_default( $item, $column_name ): string {
		return match ( $column_name ) {
			'product' => self::product( (int) $item->item_id ),
			'stock' => esc_html( self::status( (int) $item->item_id ) ),
			'since' => $item->since ? esc_html( (string) wp_date( wc_date_format(), (int) $item->since ) ) : '–',
			default => esc_html( number_format_i18n( (int) $item->$column_name ) ),
		};
	}

	private static function product( int $id ): string {
		$product = wc_get_product( $id );
		if ( ! $product ) {
			return "#$id";
		}
		$post_id = $product->is_type( 'variation' ) ? $product->get_parent_id() : $id;

		return sprintf(
			'<a class="row-title" href="%s">%s</a><br>%s',
			esc_url( (string) get_edit_post_link( $post_id ) ),
			esc_html( ( new AlertItem( $product ) )->name() ),
			esc_html( $product->get_sku() )
		);
	}

	private static function status( int $id ): string {
		$product = wc_get_product( $id );

		return match ( true ) {
			! $product || ! AlertItem::is_public( $product ) => __( 'Hidden or not published', 'vitrin' ),
			! $product->is_in_stock() => __( 'Sold out', 'vitrin' ),
			Restocks::is_back( new AlertItem( $product ) ) => __( 'Can be ordered', 'vitrin' ),
			default => __( 'Not available', 'vitrin' ),
		};
	}
}
