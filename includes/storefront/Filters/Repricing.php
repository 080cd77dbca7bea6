<?php
declare(strict_types=1);

namespace Vitrin\Filters;

use Generator;
use Vitrin\Pricing\PluginPrices;

/**
 * Puts the prices that discount plugins show in the place of the stored ones.
 *
 * @phpstan-import-type Masks from Profile
 */
final class Repricing {
	private const BATCH      = 5000;
	private const MOST_UNITS = 24;

	/** @var array<int, list<float|null>> See PluginPrices::ratios(). */
	private array $ratios = [];

	public function __construct( private readonly Index $index, private readonly Conditions $conditions ) {}

	/**
	 * @param iterable<array{Masks, array<int, int>}> $alike See Index::scan().
	 * @return Generator<array{Masks, array<int, int>}> The same, with the prices that are shown.
	 */
	public function of( iterable $alike ): Generator {
		if ( ! PluginPrices::may_differ() ) {
			yield from $alike;
			return;
		}
		$plugins  = new PluginPrices( $this->conditions->choices->has_price() );
		$profiles = [];
		foreach ( $alike as [ $masks, $ids ] ) {
			$profiles += array_fill_keys( $ids, $masks );
			if ( count( $profiles ) >= self::BATCH ) {
				yield from $this->reprice( $plugins, $profiles );
				$profiles = [];
			}
		}
		yield from $this->reprice( $plugins, $profiles );
	}

	/**
	 * @param Masks $profile
	 * @return Masks
	 */
	public function profile( int $id, array $profile ): array {
		$ratios = $this->ratios[ $id ] ?? $this->ratios[0] ?? [];
		if ( ! $ratios ) {
			return $profile;
		}
		$none   = strtr( (string) current( $profile['stock'] ), '1', '0' );
		$prices = [];
		foreach ( $this->own_prices( $profile ) as $unit => $own ) {
			$ratio = array_key_exists( $unit, $ratios ) ? $ratios[ $unit ] : $ratios[0];
			if ( null !== $ratio ) {
				$key            = round( $own * $ratio, wc_get_price_decimals() ) . ' ' . ShownPrices::AS_SHOWN;
				$prices[ $key ] = substr_replace( $prices[ $key ] ?? $none, '1', $unit, 1 );
			}
		}
		return [ 'price' => $prices ] + $profile;
	}

	/**
	 * @param array<int, Masks> $profiles By product.
	 * @return Generator<array{Masks, array<int, int>}>
	 */
	private function reprice( PluginPrices $plugins, array $profiles ): Generator {
		$plugins->learn( array_keys( $profiles ), fn( array $ids ): array => $this->units( $ids, $profiles ) );
		$this->ratios = $plugins->ratios();
		foreach ( $profiles as $id => $masks ) {
			yield [ $this->profile( $id, $masks ), [ $id => $id ] ];
		}
	}

	/**
	 * A product without variations, or with very many, is asked about once, for its lowest price.
	 *
	 * @param list<int>         $ids
	 * @param array<int, Masks> $profiles
	 * @return array<int, list<array{int, float}>>
	 */
	private function units( array $ids, array $profiles ): array {
		$variations = $this->index->variations( $ids );
		$units      = [];
		foreach ( $ids as $id ) {
			$prices = $this->own_prices( $profiles[ $id ] );
			$own    = array_filter( $variations[ $id ][1] ?? [] );

			$units[ $id ] = $own && count( $own ) <= self::MOST_UNITS
				? array_map( static fn( int $unit ): array => [ $own[ $unit ], $prices[ $unit ] ?? 0.0 ], array_keys( $own ) )
				: [ [ $id, $prices ? min( $prices ) : 0.0 ] ];
		}
		return $units;
	}

	/**
	 * @param Masks $profile
	 * @return array<int, float> By unit, as the shop would show them by itself.
	 */
	private function own_prices( array $profile ): array {
		$prices = [];
		foreach ( $profile['price'] ?? [] as $key => $mask ) {
			$prices += array_fill_keys( array_keys( str_split( $mask ), '1', true ), $this->conditions->prices->of( (string) $key ) );
		}
		return $prices;
	}
}
