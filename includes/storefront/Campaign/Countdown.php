<?php
declare(strict_types=1);

namespace Vitrin\Campaign;

use Vitrin\Access\CurrentProduct;
use Vitrin\Blocks\BlockAttributes;
use Vitrin\Time\Clock;
use WC_Product;
use WC_Product_Variable;
use WP_Block;

/**
 * What the `countdown` block prints.
 *
 * @internal
 */
final class Countdown {
	private const SECONDS = [
		'days'    => 86400,
		'hours'   => 3600,
		'minutes' => 60,
		'seconds' => 1,
	];

	/** @param non-empty-list<key-of<self::SECONDS>> $units Largest first. */
	private function __construct(
		public readonly ?int $starts,
		public readonly int $ends,
		private readonly array $units,
		public readonly string $look,
	) {}

	public static function from_block( WP_Block $block ): ?self {
		$attributes = new BlockAttributes( $block->attributes );
		$is_sale    = 'sale' === $attributes->choice( 'source', [ 'date', 'sale' ] );
		$typed      = CampaignSchedule::from_attributes(
			( $is_sale ? [ 'endsAt' => '' ] : [] ) + ( $block->parsed_block['attrs'] ?? [] )
		);
		$ends       = $is_sale
			? self::sale_end(
				function_exists( 'WC' ) ? CurrentProduct::of_block( $block ) : null,
				( new CampaignContent( $block ) )->has_any()
			)
			: $typed?->ends;
		$all        = array_keys( self::SECONDS );
		$units      = array_values( array_intersect( $all, $attributes->words( 'units', $all ) ) );
		$look       = $attributes->choice( 'look', [ 'plain', 'boxed', 'inline' ] );

		return $typed && null !== $ends ? new self( $typed->starts, $ends, $units ? $units : $all, $look ) : null;
	}

	/**
	 * @return list<array{seconds: int, digits: int, label: string}> One for each unit. `digits` is the most it will
	 *         need.
	 */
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
		return sprintf(
			/* translators: 1: a date, 2: a time with its zone. */
			__( 'Ends %1$s at %2$s', 'vitrin' ),
			wp_date( (string) get_option( 'date_format' ), $this->ends ),
			wp_date( get_option( 'time_format' ) . ' T', $this->ends )
		);
	}

	/**
	 * When the product's sale ends. Null unless all its variations on sale end together. With `$wants_past`, a sale
	 * that has ended counts too. One is added because WooCommerce stores the sale's last second.
	 */
	private static function sale_end( ?WC_Product $product, bool $wants_past ): ?int {
		if ( ! $product || ! ( $wants_past || $product->is_on_sale() ) ) {
			return null;
		}
		$is_on_sale = $product->is_on_sale();
		$ids        = [ $product->get_id() ];
		if ( $product instanceof WC_Product_Variable ) {
			$prices = $product->get_variation_prices();
			$ids    = array_map(
				'intval',
				array_keys(
					$is_on_sale ? array_diff_assoc( $prices['price'], $prices['regular_price'] ) : $prices['price']
				)
			);
			update_postmeta_cache( $ids );
		}

		$ends = array_map(
			static fn( int $id ): int => (int) get_post_meta( $id, '_sale_price_dates_to', true ),
			$ids
		);
		$ends = array_values( array_unique( $is_on_sale ? $ends : array_filter( $ends ) ) );
		return 1 === count( $ends ) && $ends[0] && ( $is_on_sale || $ends[0] < Clock::now() ) ? $ends[0] + 1 : null;
	}
}
