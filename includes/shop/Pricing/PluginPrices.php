<?php
declare(strict_types=1);

namespace Vitrin\Pricing;

use Vitrin\Commerce\TemplateHooks;
use Vitrin\Context\ShopContext;
use WC_Product;

/**
 * What discount plugins do to each product's price, for the price filter. Such a plugin answers only for a loaded
 * product, and loading all takes long. So each request asks about some, and the answers are kept.
 *
 * An entry is when a product was asked about, and for each unit the shown price over the shop's own.
 *
 * @phpstan-type Entry array{int, list<float|null>}
 *
 * @internal
 */
final class PluginPrices {
	private const HOOKS = [
		'woocommerce_get_price_html',
		'woocommerce_variable_price_html',
		'woocommerce_product_get_price',
		'woocommerce_product_variation_get_price',
	];

	/** How many products one request asks about, with and without a price filter. */
	private const MANY = 300;
	private const FEW  = 12;

	/** When someone who may change a plugin's rules last saved anything. */
	private const EDITED = 'vitrin_prices_edited';

	/** @var array<int, Entry>|null */
	private ?array $known = null;

	private string $transient = '';

	private int $asked = 0;

	/** @param bool $is_urgent Whether the shopper is filtering by price. */
	public function __construct( private readonly bool $is_urgent = false ) {}

	public function register(): void {
		add_action( 'shutdown', [ $this, 'note_edit' ] );
	}

	public function note_edit(): void {
		// phpcs:ignore WordPress.Security.ValidatedSanitizedInput -- It is only compared.
		$is_write = 'POST' === ( $_SERVER['REQUEST_METHOD'] ?? '' ) && ! did_action( 'heartbeat_tick' );
		if ( $is_write && current_user_can( 'manage_woocommerce' ) && self::may_differ() ) {
			set_transient( self::EDITED, time(), HOUR_IN_SECONDS );
		}
	}

	public static function may_differ(): bool {
		return TemplateHooks::have_plugins( self::HOOKS );
	}

	/**
	 * Asks about the products that were never asked about, and then about those whose answer is old.
	 *
	 * @param list<int>                                                $ids
	 * @param callable(list<int>): array<int, list<array{int, float}>> $units_of For each product, the ID and own price
	 *         of its units.
	 */
	public function learn( array $ids, callable $units_of ): void {
		$known = $this->known();
		$since = max( time() - HOUR_IN_SECONDS, (int) get_transient( self::EDITED ) );
		$ages  = array_replace(
			array_fill_keys( $ids, 0 ),
			array_intersect_key( array_map( static fn( array $entry ): int => $entry[0], $known ), array_flip( $ids ) )
		);
		$due   = array_filter( $ages, static fn( int $asked ): bool => $asked <= $since );
		asort( $due );

		// Most plugins on these hooks add a text and change no price. That must not slow a large shop's filter.
		$is_calm = count( $known ) >= self::MANY && ! array_filter( array_column( $known, 1 ) );
		$due     = array_slice(
			array_keys( $due ),
			0,
			max( 0, ( $this->is_urgent && ! $is_calm ? self::MANY : self::FEW ) - $this->asked )
		);
		if ( ! $due ) {
			return;
		}

		$units = $units_of( $due );
		_prime_post_caches( array_column( array_merge( ...$units ), 0 ) );
		foreach ( $units as $id => $own ) {
			$ratios       = array_map( static fn( array $unit ): ?float => self::ratio( ...$unit ), $own );
			$known[ $id ] = [
				time(),
				array_filter( $ratios, static fn( ?float $ratio ): bool => 1.0 !== $ratio ) ? $ratios : [],
			];
		}
		$this->asked += count( $due );
		$this->known  = $known;
		set_transient( $this->transient, $known, DAY_IN_SECONDS );
	}

	/**
	 * @return array<int, list<float|null>> By product, each unit's ratio: none where no price changes, and null for a
	 *         hidden price. Under 0 is the commonest, to stand in for the products not yet asked about.
	 */
	public function ratios(): array {
		$ratios = array_map( static fn( array $entry ): array => $entry[1], $this->known() );
		$counts = array_count_values(
			array_map( static fn( array $each ): string => (string) round( $each[0] ?? 1, 3 ), $ratios )
		);
		arsort( $counts );
		$usual = (float) ( array_key_first( $counts ) ?? 1 );

		return [ 0 => 1.0 === $usual ? [] : [ $usual ] ] + $ratios;
	}

	private static function ratio( int $id, float $own ): ?float {
		$product = wc_get_product( $id );
		$shown   = $product instanceof WC_Product && $own > 0 ? ShownPrice::of( $product ) : $own;

		return null === $shown ? null : ( $own > 0 ? $shown / $own : 1.0 );
	}

	/** @return array<int, Entry> */
	private function known(): array {
		if ( null === $this->known ) {
			// Shoppers share answers if they have the same roles and are shown the same prices for a few products.
			$samples = wc_get_products(
				[
					'status'  => 'publish',
					'type'    => 'simple',
					'orderby' => 'ID',
					'order'   => 'ASC',
					'limit'   => 3,
				]
			);
			$shopper = [
				wp_get_current_user()->roles,
				( new ShopContext() )->key(),
				array_map( ShownPrice::of( ... ), (array) $samples ),
			];

			$this->transient = 'vitrin_plugin_prices_' . md5( (string) wp_json_encode( $shopper ) );
			$this->known     = [];
			foreach ( (array) get_transient( $this->transient ) as $id => $entry ) {
				if ( is_array( $entry ) && is_int( $entry[0] ?? null ) && is_array( $entry[1] ?? null ) ) {
					$this->known[ (int) $id ] = [ $entry[0], array_values( $entry[1] ) ];
				}
			}
		}
		return $this->known;
	}
}
