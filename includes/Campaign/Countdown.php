<?php
declare(strict_types=1);

namespace Vitrin\Campaign;

use Vitrin\Blocks\Attributes;
use Vitrin\Product\Current;
use Vitrin\Time\Clock;
use WC_Product;
use WC_Product_Variable;
use WP_Block;

/** What the `countdown` block prints. */
final class Countdown {
	private const SECONDS = [
		'days'    => 86400,
		'hours'   => 3600,
		'minutes' => 60,
		'seconds' => 1,
	];

	/** @param non-empty-list<key-of<self::SECONDS>> $units Largest first. */
	private function __construct( public readonly int $ends, private readonly array $units, public readonly string $look ) {}

	public static function from_block( WP_Block $block ): ?self {
		$attributes = new Attributes( $block->attributes );
		$ends       = 'sale' === $attributes->text( 'source' )
			? self::sale_end( function_exists( 'WC' ) ? Current::of_block( $block ) : null )
			: Clock::parse( $attributes->text( 'endsAt' ) );
		$units      = array_values( array_intersect( array_keys( self::SECONDS ), $attributes->words( 'units' ) ) );

		return null === $ends ? null : new self( $ends, $units ? $units : array_keys( self::SECONDS ), $attributes->choice( 'look', [ 'plain', 'boxed', 'inline' ] ) );
	}

	/** @return list<array{seconds: int, digits: int, label: string}> Each is as wide as it will ever need to be. */
	public function cells(): array {
		$is_short = 'inline' === $this->look;
		$cells    = [];
		$most     = max( 0, $this->ends - Clock::now() );
		foreach ( $this->units as $unit ) {
			$seconds = self::SECONDS[ $unit ];
			$cells[] = [
				'seconds' => $seconds,
				'digits'  => max( 2, strlen( (string) intdiv( $most, $seconds ) ) ),
				'label'   => match ( $unit ) {
					'days' => $is_short ? _x( 'd', 'short for days', 'vitrin' ) : __( 'Days', 'vitrin' ),
				'hours' => $is_short ? _x( 'h', 'short for hours', 'vitrin' ) : __( 'Hours', 'vitrin' ),
				'minutes' => $is_short ? _x( 'm', 'short for minutes', 'vitrin' ) : __( 'Minutes', 'vitrin' ),
				'seconds' => $is_short ? _x( 's', 'short for seconds', 'vitrin' ) : __( 'Seconds', 'vitrin' ),
				},
			];
			$most = $seconds - 1;
		}
		return $cells;
	}

	/** For screen readers, and without JavaScript. It stays true however long the page is cached. */
	public function sentence(): string {
		/* translators: 1: a date, 2: a time with its zone. */
		return sprintf( __( 'Ends %1$s at %2$s', 'vitrin' ), wp_date( (string) get_option( 'date_format' ), $this->ends ), wp_date( get_option( 'time_format' ) . ' T', $this->ends ) );
	}

	/** Null unless all that is on sale ends together. WooCommerce stores a sale's last second. */
	private static function sale_end( ?WC_Product $product ): ?int {
		if ( ! $product?->is_on_sale() ) {
			return null;
		}
		$ids = [ $product->get_id() ];
		if ( $product instanceof WC_Product_Variable ) {
			$prices = $product->get_variation_prices();
			$ids    = array_keys( array_diff_assoc( $prices['price'], $prices['regular_price'] ) );
			update_postmeta_cache( $ids );
		}
		$ends = array_values( array_unique( array_map( static fn( int $id ): int => (int) get_post_meta( $id, '_sale_price_dates_to', true ), $ids ) ) );
		return 1 === count( $ends ) && $ends[0] ? $ends[0] + 1 : null;
	}
}
