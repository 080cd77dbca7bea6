<?php
declare(strict_types=1);

namespace Vitrin\Cards;

use Vitrin\Languages\Languages;
use Vitrin\Pricing\Prices;
use Vitrin\Settings\Settings;
use Vitrin\Storage\StoredValue;
use Vitrin\Time\Clock;
use Vitrin\Time\TypedDate;
use WC_Product;

/**
 * The badges that the owner has made. One is shown on a product that is among its picks, if it has any, while the stock
 * and the time are as it asks.
 *
 * @phpstan-type Badge array{
 *     text: string,
 *     color: string,
 *     background: string,
 *     products: list<int>,
 *     categories: list<int>,
 *     tags: list<int>,
 *     stock: string,
 *     startsAt: string,
 *     endsAt: string,
 * }
 *
 * @internal
 */
final class OwnBadges {
	public const OPTION = 'vitrin_badges';

	public const STOCKS = [ '', 'instock', 'low', 'onbackorder', 'outofstock' ];

	private const TAXONOMIES = [
		'categories' => 'product_cat',
		'tags'       => 'product_tag',
	];

	public function __construct( private readonly Settings $settings, private readonly Prices $prices ) {}

	public function register(): void {
		// After the styles have been registered, at 5. They are CSS so that a theme's `card.php` shows them too.
		add_action( 'init', [ $this, 'add_colors' ], 6 );
	}

	/** @return list<Badge> What cannot be read is left out. */
	public static function all(): array {
		$badges = [];
		foreach ( StoredValue::is_loaded( self::OPTION ) ? (array) get_option( self::OPTION ) : [] as $stored ) {
			if ( is_array( $stored ) && is_string( $stored['text'] ?? null ) ) {
				$badges[] = self::tidy( $stored );
			}
		}
		return $badges;
	}

	/**
	 * @param array<mixed> $given
	 * @return Badge
	 */
	public static function tidy( array $given ): array {
		$text = static fn( string $key ): string => is_string( $given[ $key ] ?? null ) ? trim( $given[ $key ] ) : '';
		$ids  = static fn( string $key ): array =>
			array_values( array_filter( (array) ( $given[ $key ] ?? [] ), 'is_int' ) );

		return [
			'text'       => $text( 'text' ),
			'color'      => (string) sanitize_hex_color( $text( 'color' ) ),
			'background' => (string) sanitize_hex_color( $text( 'background' ) ),
			'products'   => $ids( 'products' ),
			'categories' => $ids( 'categories' ),
			'tags'       => $ids( 'tags' ),
			'stock'      => $text( 'stock' ),
			'startsAt'   => $text( 'startsAt' ),
			'endsAt'     => $text( 'endsAt' ),
		];
	}

	public function add_colors(): void {
		$css = '';
		foreach ( self::all() as $at => [ 'color' => $color, 'background' => $background ] ) {
			$css .= $color && $background ? ".vitrin-badge--own-$at{background:$background;color:$color}" : '';
		}
		wp_add_inline_style( 'vitrin-card', $css );
	}

	/**
	 * @param WC_Product|null $priced Whose price the card shows. Null if that is not reduced, or cannot be bought.
	 * @return array<string, string> Each text, by its CSS modifier.
	 */
	public function of( WC_Product $product, bool $is_sold_out, ?WC_Product $priced ): array {
		$texts = [];
		foreach ( self::all() as $at => $badge ) {
			if (
				self::is_running( $badge )
				&& self::has_picked( $badge, $product )
				&& $this->has_stock( $badge['stock'], $product, $is_sold_out )
				&& $this->is_true( $badge['text'], $priced )
			) {
				$texts[ "own-$at" ] = $badge['text'];
			}
		}
		return $texts;
	}

	/** @param Badge $badge A date that cannot be read keeps it hidden. */
	private static function is_running( array $badge ): bool {
		return ( '' === $badge['startsAt'] || Clock::now() >= ( TypedDate::parse( $badge['startsAt'] ) ?? INF ) )
			&& ( '' === $badge['endsAt'] || Clock::now() < ( TypedDate::parse( $badge['endsAt'] ) ?? -INF ) );
	}

	/** @param Badge $badge */
	private static function has_picked( array $badge, WC_Product $product ): bool {
		$id = $product->is_type( 'variation' ) ? $product->get_parent_id() : $product->get_id();
		if ( in_array( $id, array_map( Languages::post( ... ), $badge['products'] ), true ) ) {
			return true;
		}
		foreach ( self::TAXONOMIES as $key => $taxonomy ) {
			$picked = array_map( Languages::term( ... ), $badge[ $key ] );
			$terms  = $picked ? get_the_terms( $id, $taxonomy ) : [];
			foreach ( is_array( $terms ) ? $terms : [] as $term ) {
				if ( array_intersect( $picked, [ $term->term_id, ...get_ancestors( $term->term_id, $taxonomy ) ] ) ) {
					return true;
				}
			}
		}
		return ! $badge['products'] && ! $badge['categories'] && ! $badge['tags'];
	}

	private function has_stock( string $wanted, WC_Product $product, bool $is_sold_out ): bool {
		return match ( $wanted ) {
			'' => true,
			'outofstock' => $is_sold_out,
			'onbackorder' => ! $is_sold_out && $product->is_on_backorder( 1 ),
			'low' => ! $is_sold_out && $product->managing_stock() && ! $product->backorders_allowed()
				&& $product->get_stock_quantity() <= $this->settings->number( 'low_stock_threshold' ),
			default => ! $is_sold_out && ! $product->is_on_backorder( 1 ),
		};
	}

	/** Under the EU rule, a reduction counts from the lowest prior price, whoever words it. */
	private function is_true( string $text, ?WC_Product $priced ): bool {
		$claim = $this->settings->is_on( 'eu_price_rule' ) ? ReductionClaim::of( $text ) : null;

		return ! $claim || (
			$priced
			&& null !== $claim->percent
			&& ( ! $claim->percent || $this->prices->percent_off( $priced ) >= $claim->percent )
		);
	}
}
