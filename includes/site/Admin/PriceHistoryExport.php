<?php
declare(strict_types=1);

namespace Vitrin\Admin;

use Generator;
use SplFileObject;
use Vitrin\Pricing\PriceHistory;
use Vitrin\Pricing\PriceTimeline;

/**
 * The whole price history as a CSV file, which is sent while it is read.
 *
 * @internal
 */
final class PriceHistoryExport {
	private const ACTION = 'vitrin_export_prices';
	private const BATCH  = 500;

	public function __construct( private readonly PriceHistory $history ) {}

	public function register(): void {
		add_action( 'admin_post_' . self::ACTION, [ $this, 'send' ] );
	}

	public static function url(): string {
		return wp_nonce_url( admin_url( 'admin-post.php?action=' . self::ACTION ), self::ACTION );
	}

	public function send(): void {
		if ( ! current_user_can( PricesScreen::CAPABILITY ) ) {
			wp_die( esc_html__( 'You may not export the price history.', 'vitrin' ), 403 );
		}
		check_admin_referer( self::ACTION );
		wc_set_time_limit();
		nocache_headers();
		header( 'Content-Type: text/csv; charset=utf-8' );
		header( 'Content-Disposition: attachment; filename=price-history-' . wp_date( 'Y-m-d' ) . '.csv' );
		wp_ob_end_flush_all();
		$this->write();
		exit;
	}

	public function write(): void {
		$file = new SplFileObject( 'php://output', 'w' );
		// Without this mark, Excel does not read the file as UTF-8.
		$file->fwrite( "\u{feff}" );
		foreach ( $this->rows() as $row ) {
			$file->fputcsv( array_map( self::as_text( ... ), $row ), ',', '"', '' );
		}
	}

	/**
	 * An apostrophe keeps a spreadsheet from running a cell as a formula. A Swedish one also starts a cell at ";".
	 */
	private static function as_text( string|int $cell ): string {
		return (string) preg_replace( '/(^|[;\t\r\n])(?=[\s"]*[=+@-])/', "$1'", (string) $cell );
	}

	/** @return Generator<list<string|int>> */
	private function rows(): Generator {
		yield [
			__( 'ID', 'vitrin' ),
			__( 'Parent ID', 'vitrin' ),
			__( 'SKU', 'vitrin' ),
			__( 'Product', 'vitrin' ),
			_x( 'From', 'the date that a price applies from', 'vitrin' ),
			_x( 'Until', 'the date that a price applies until', 'vitrin' ),
			_x( 'Kind', 'of a period of the price history', 'vitrin' ),
			__( 'Price', 'vitrin' ),
			__( 'Currency', 'vitrin' ),
			_x( 'Source', 'of a period of the price history', 'vitrin' ),
			_x( 'Counts', 'whether a price counts as a prior price', 'vitrin' ),
			_x( 'Notes', 'on a period of the price history', 'vitrin' ),
		];
		$after = 0;
		do {
			$ids = $this->history->ids_after( $after, self::BATCH );
			if ( null === $ids ) {
				yield [ __( 'The export is incomplete: the price history could not be read.', 'vitrin' ) ];
				return;
			}
			$families = $this->history->of_each( $ids );
			ksort( $families );
			_prime_post_caches( [ ...$ids, ...array_keys( $families ) ], false );
			foreach ( $families as $parent_id => $timelines ) {
				foreach ( $timelines as $id => $timeline ) {
					yield from self::rows_of( $id, $parent_id, $timeline );
				}
			}
			// The products that were loaded would fill the memory.
			if ( wp_cache_supports( 'flush_runtime' ) ) {
				wp_cache_flush_runtime();
			}
			$after = $ids[ self::BATCH - 1 ] ?? 0;
		} while ( $after );
	}

	/** @return Generator<list<string|int>> */
	private static function rows_of( int $id, int $parent_id, PriceTimeline $timeline ): Generator {
		$sku  = get_post_meta( $id, '_sku', true );
		$name = PriceWording::name( $id );
		foreach ( $timeline->periods as $period ) {
			if ( ! $period->since ) {
				continue;
			}
			$until = $timeline->end_of( $period );

			yield [
				$id,
				$id === $parent_id ? '' : $parent_id,
				is_string( $sku ) ? $sku : '',
				$name,
				(string) wp_date( 'c', $period->since ),
				$until ? (string) wp_date( 'c', $until ) : '',
				PriceWording::state( $period ),
				$period->has_price() ? wc_format_decimal( $period->price, 6, true ) : '',
				(string) get_option( 'woocommerce_currency' ),
				PriceWording::origin( $period ),
				(int) $timeline->counts( $period ),
				implode( ' | ', PriceWording::remarks( $period, $timeline ) ),
			];
		}
	}
}
