<?php
declare(strict_types=1);

namespace Vitrin\OpenSearch;

use Vitrin\Catalog\NumberFields;
use Vitrin\Indexing\ProductDocument;
use Vitrin\Indexing\Unit;
use Vitrin\Search\SearchDocument;
use Vitrin\Search\SearchKeys;
use Vitrin\Search\Words;

/**
 * A product as the cluster keeps it.
 *
 * - `has` lists `<facet>:<option>`: on the product all that any unit has, and on a unit what that one has.
 * - `words` lists search's terms, after their language's prefix. A word's ends in its weight, or in `t` for the title.
 * - A number is kept in millionths, so that the ends of a range are exact.
 *
 * @internal
 */
final class ClusterDocument {
	public const TITLE = 't';

	/** The most units that the cluster takes for one product. Its own default is 10,000. */
	private const MOST_UNITS = 100000;

	/** A shard for each so many products. */
	private const SHARD = 1000000;

	/** @return array<string, mixed> The settings and mappings of an index for about so many products. */
	public static function index( int $products ): array {
		$of_type = static fn( string $type, array $more = [] ): array => compact( 'type' ) + $more;
		$sorted  = static fn( string $type ): array => $of_type( $type, [ 'index' => false ] );
		$numbers = [
			'match_mapping_type' => 'long',
			'mapping'            => $of_type( 'long' ),
		];

		return [
			'settings' => [
				'number_of_shards'             => 1 + intdiv( $products, self::SHARD ),
				'auto_expand_replicas'         => '0-1',
				'mapping.nested_objects.limit' => self::MOST_UNITS,
				// A write that was slow must not bring back a product that has been deleted meanwhile.
				'gc_deletes'                   => '1h',
			],
			'mappings' => [
				'_source'           => [ 'enabled' => false ],
				'dynamic_templates' => [ compact( 'numbers' ) ],
				'properties'        => [
					'id'    => $of_type( 'long' ),
					'has'   => $of_type( 'keyword' ),
					'words' => $of_type( 'keyword', [ 'doc_values' => false ] ),
					'title' => $sorted( 'keyword' ),
					'units' => $of_type(
						'nested',
						[ 'properties' => array_fill_keys( [ 'has', 'tax' ], $of_type( 'keyword' ) ) ]
					),
				],
			],
		];
	}

	/**
	 * @param array<string, string>         $row       Of the table of documents.
	 * @param array<string, SearchDocument> $languages
	 * @return array<string, mixed>
	 */
	public static function of( ProductDocument $document, array $row, array $languages ): array {
		$shared = $document->options();
		$units  = [];
		foreach ( $document->units as $unit ) {
			$fields = self::unit( $unit, $document->options_of( $unit, time() ) + $shared );

			$units[ (string) wp_json_encode( $fields ) ] = $fields;
		}
		$fields = [
			'id'        => $document->id,
			'has'       => array_values(
				array_unique( array_merge( self::options( $shared ), ...array_column( $units, 'has' ) ) )
			),
			'units'     => array_values( $units ),
			'available' => (int) ! $document->is_sold_out(),
			'created'   => (int) preg_replace( '/\D/', '', $row['created'] ),
			'title'     => Words::fold( Words::normal( $row['title'] ) ),
			'checksum'  => ClusterRows::checksum( $row ),
			'words'     => [],
		] + array_map( 'intval', wp_array_slice_assoc( $row, [ 'sales', 'rating', 'ratings', 'menu_order' ] ) );

		foreach ( $languages as $language => $search ) {
			$prefix = SearchKeys::prefix( $language );
			foreach ( $search->terms as $term => $weight ) {
				$is_word = str_starts_with( $term, 'w' );
				if ( $is_word && $weight >= SearchDocument::TITLE ) {
					[ $fields[ self::title_weight( $prefix ) ], $weight ] = [ $weight, self::TITLE ];
				}
				$fields['words'][] = $prefix . $term . ( $is_word ? ":$weight" : '' );
			}
		}
		return $fields;
	}

	/** Whether a product's units may differ in a facet. */
	public static function is_by_unit( string $facet ): bool {
		return NumberFields::is_attribute( $facet )
			|| in_array( $facet, [ 'stock', 'sale', 'available', 'unhidden' ], true );
	}

	/**
	 * @param array<string, array<int|string>> $options By facet.
	 * @return list<string> As they stand in `has`.
	 */
	public static function options( array $options ): array {
		$all = [];
		foreach ( $options as $facet => $keys ) {
			array_push(
				$all,
				...array_map( static fn( int|string $key ): string => "$facet:$key", array_values( $keys ) )
			);
		}
		return $all;
	}

	/** A unit's field for `price`, `price <currency>`, or a name of NumberFields. A field's name cannot hold all of those. */
	public static function number_field( string $name ): string {
		return 'n' . hash( 'xxh32', $name );
	}

	public static function millionths( float $number ): int {
		return (int) round( max( -9e12, min( 9e12, $number ) ) * 1e6 );
	}

	/** The field with the weight of a word of the title, which is higher in a short one. */
	public static function title_weight( string $prefix ): string {
		return "title_weight$prefix";
	}

	/**
	 * @param array<string, list<int|string>> $options
	 * @return array<string, mixed>
	 */
	private static function unit( Unit $unit, array $options ): array {
		$fields  = [
			'has' => self::options( array_filter( $options, self::is_by_unit( ... ), ARRAY_FILTER_USE_KEY ) ),
			'tax' => $unit->tax_class,
		];
		$numbers = [ 'price' => $unit->price_at( time() ) ] + $unit->numbers;
		foreach ( $unit->fixed_prices_at( time() ) as $currency => $price ) {
			$numbers[ "price $currency" ] = $price;
		}
		foreach ( array_filter( $numbers, 'is_numeric' ) as $name => $number ) {
			$fields[ self::number_field( (string) $name ) ] = self::millionths( (float) $number );
		}
		return $fields;
	}
}
