<?php
declare(strict_types=1);

namespace Vitrin\Catalog;

use Vitrin\Context\ShopContext;
use Vitrin\Indexing\DocumentReader;
use Vitrin\Indexing\ProductDocument;
use Vitrin\Indexing\Unit;
use Vitrin\Packs\Bits;
use Vitrin\Packs\NumberColumn;
use Vitrin\Packs\NumberScale;
use Vitrin\Packs\Pack;
use Vitrin\Pricing\PluginPrices;

/**
 * A pack's prices as this visitor sees them: with tax, in their currency, and with what discount plugins make of them.
 *
 * @phpstan-import-type Part from NumberScale
 *
 * @internal
 */
final class PackPrices {
	/** A product with more units than this is asked about once, for its lowest price. */
	private const MOST_UNITS = 24;

	private readonly PluginPrices $plugins;

	public function __construct(
		private readonly DocumentReader $documents,
		private readonly ShopContext $context,
		Selection $selection,
	) {
		$this->plugins = new PluginPrices(
			isset( $selection->filters->ranges['price'] ) || str_starts_with( $selection->order, 'price' )
		);
	}

	/** @param string $listed The products that it is worth asking plugins about. */
	public function scale( Pack $pack, string $listed ): NumberScale {
		$ratios = [];
		if ( PluginPrices::may_differ() ) {
			$this->plugins->learn(
				$pack->ids_of( $listed ),
				fn( array $ids ): array => array_map( $this->to_ask( ... ), $this->documents->of( $ids ) )
			);
			$ratios = $this->plugins->ratios();
		}
		$usual = $ratios[0] ?? [];
		$apart = $pack->layout->units_of(
			$listed & $pack->products_named(
				array_keys( array_filter( $ratios, static fn( array $own ): bool => $own !== $usual ) )
			)
		);

		$parts = [];
		$own   = [];
		foreach ( $this->columns( $pack ) as $name => [ $column, $shop_price, $counted ] ) {
			$shown = static fn( float $stored, ?float $ratio ): float =>
				round( $shop_price( $stored ) * $ratio, wc_get_price_decimals() );

			$parts[ $name ] = [
				$column,
				static fn( float $stored ): float => $shown( $stored, $usual[0] ?? 1 ),
				$ratios ? ( null === $counted ? ~$apart : $counted & ~$apart ) : $counted,
			];

			$differing = null === $counted ? $apart : $apart & $counted;
			$walk      = $ratios && Bits::count( $differing ) ? $column->walk( $differing, false ) : [];
			foreach ( $walk as $position => $stored ) {
				[ $product, $unit ] = $pack->layout->owner( $position );

				$id    = $pack->ids()[ $product ];
				$ratio = ( $ratios[ $id ] + [ 1.0 ] )[ array_key_exists( $unit, $ratios[ $id ] ) ? $unit : 0 ];
				// A price that a plugin hides is in no range.
				$own[ $id ][ $position ] = null === $ratio ? null : $shown( $stored, $ratio );
			}
		}
		ksort( $own );
		$column = NumberColumn::of(
			array_filter( array_replace( [], ...$own ), 'is_float' ),
			$pack->layout->unit_bytes
		);

		return new NumberScale(
			$pack,
			$parts + [ 'plugins' => [ $column, static fn( float $price ): float => $price, null ] ]
		);
	}

	/** @return array<string, Part> Before discount plugins. A unit with a fixed price counts by that alone. */
	private function columns( Pack $pack ): array {
		$context   = $this->context;
		$columns   = [];
		$converted = null;
		foreach ( $pack->columns( "price $context->currency" ) as $class => $column ) {
			$others    = ~$column->before( static fn(): bool => false );
			$converted = null === $converted ? $others : $converted & $others;
			$shown     = static fn( float $price ): float => $context->shown_fixed_price( $price, (string) $class );

			$columns[ "fixed $class" ] = [ $column, $shown, null ];
		}
		foreach ( $pack->columns( 'price' ) as $class => $column ) {
			$shown = static fn( float $price ): float => $context->shown_price( $price, (string) $class );

			$columns[ "class $class" ] = [ $column, $shown, $converted ];
		}
		return $columns;
	}

	/** @return list<array{int, float}> The ID and the shop's own price of each unit to ask about. */
	private function to_ask( ProductDocument $document ): array {
		$units = array_map(
			fn( Unit $unit ): array => [ $unit->id, $unit->shown_price( $this->context ) ],
			$document->units
		);

		return count( $units ) <= self::MOST_UNITS ? $units : [ [ $document->id, min( array_column( $units, 1 ) ) ] ];
	}
}
