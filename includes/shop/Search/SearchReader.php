<?php
declare(strict_types=1);

namespace Vitrin\Search;

use Vitrin\Indexing\IndexFailure;

// phpcs:disable WordPress.Security.EscapeOutput.ExceptionNotEscaped -- The message is text, escaped where it is shown.

/**
 * Reads one language's index for one search, leaving out what later changes have replaced.
 *
 * @phpstan-import-type Row from SearchTable
 *
 * @internal
 */
final class SearchReader {
	private const SHARED = [ SearchKeys::BUILT, SearchKeys::RENEWED ];

	/** With up to so many words in its descriptions, a shop has all of them searched for compounds and typos. */
	private const FEW_DESCRIBED = 20000;

	/** The words of names, terms, attributes and custom fields. */
	public readonly Vocabulary $names;

	/** How many products the build had. */
	public readonly int $total;

	/** @var array<string, Vocabulary> */
	private array $descriptions = [];

	private readonly bool $has_few_described;

	/** @var array<string, list<Row>> */
	private array $rows = [];

	/** @var array<int, int> When each product was last indexed anew. */
	private array $renewed = [];

	/** @var array<string, int> Of terms that are not loaded, about how many products have each. */
	private array $sizes = [];

	/** See SearchKeys::prefix(). The terms of every method are without it. */
	public readonly string $prefix;

	/** @throws IndexFailure */
	public function __construct( private readonly SearchTable $index, private readonly int $generation, Query $query ) {
		$this->prefix = SearchKeys::prefix( SearchLanguages::index_for( $query->language ) );
		$normal       = Measures::joined( Words::normal( $query->text ) );

		// All that is known to be needed, in one query.
		$this->load(
			[
				...self::SHARED,
				...[ SearchKeys::LANGUAGE_BUILT, SearchKeys::DESCRIBED, SearchKeys::VOCABULARY ],
				SearchKeys::title( $normal ),
				SearchKeys::sku( Words::squeezed( Words::normal( $query->text ) ) ),
				...array_map( SearchKeys::descriptions( ... ), Words::in( Words::fold( $normal ) ) ),
			]
		);
		// A build that lacks only the language is whole: the language is newer, and its build is on the way.
		if ( ! $this->rows[ SearchKeys::BUILT ] || ! $this->rows[ SearchKeys::LANGUAGE_BUILT ] ) {
			throw new IndexFailure( ! $this->rows[ SearchKeys::BUILT ] );
		}
		$sum = fn( string $marker ): int => array_sum( array_column( $this->rows[ $marker ], 'detail' ) );

		$this->names             = $this->vocabulary( [ SearchKeys::VOCABULARY ] );
		$this->total             = $sum( SearchKeys::LANGUAGE_BUILT );
		$this->has_few_described = $sum( SearchKeys::DESCRIBED ) <= self::FEW_DESCRIBED;

		foreach ( $this->rows[ SearchKeys::RENEWED ] as $row ) {
			foreach ( self::unpack( $row['bytes'] ) as $id ) {
				$this->renewed[ $id ] = max( $row['renewed_at'], $this->renewed[ $id ] ?? 0 );
			}
		}
	}

	/** The words that only descriptions have: all, or in a shop with very many, those that begin as this one does. */
	public function descriptions( string $folded ): Vocabulary {
		$list                                 = $this->has_few_described ? '' : SearchKeys::descriptions( $folded );
		return $this->descriptions[ $list ] ??= $this->vocabulary(
			'' === $list ? SearchKeys::all_descriptions() : [ $list ]
		);
	}

	/** @param array<string> $terms In one query. */
	public function load( array $terms ): void {
		$keys = [];
		foreach ( array_keys( array_diff_key( array_flip( $terms ), $this->rows ) ) as $term ) {
			$keys[ $term ] = in_array( $term, self::SHARED, true ) ? $term : $this->prefix . $term;
		}
		$found       = $this->index->read( $this->generation, $keys );
		$this->rows += array_map( static fn( string $key ): array => $found[ $key ] ?? [], $keys );
	}

	/** @return list<string> Loads the terms that begin like this one, and names them. */
	public function load_starting( string $start ): array {
		$rows = [];
		foreach ( $this->index->read_starting( $this->generation, $this->prefix . $start ) as $key => $found ) {
			$rows[ substr( $key, strlen( $this->prefix ) ) ] = $found;
		}
		$this->rows += $rows;
		return array_keys( $rows );
	}

	/**
	 * @param array<string, int>      $terms Loaded ones, each with a number for `$value`.
	 * @param callable(int, int): int $value Gets that number and a row's detail.
	 * @param array<int, int>|null    $among Its keys are the only products that matter.
	 * @return array<int, int> The products that have any of them, each with its highest value.
	 */
	public function products( array $terms, callable $value, ?array $among = null ): array {
		$built   = [];
		$changed = [];
		foreach ( $terms as $term => $number ) {
			foreach ( $this->rows[ $term ] ?? [] as $row ) {
				$worth = $value( $number, $row['detail'] );
				if ( ! $row['renewed_at'] ) {
					$built[ $worth ][] = $row['bytes'];
					continue;
				}
				foreach ( self::unpack( $row['bytes'] ) as $id ) {
					$is_wanted = null === $among || isset( $among[ $id ] );
					if ( $is_wanted && ( $this->renewed[ $id ] ?? 0 ) === $row['renewed_at'] ) {
						$changed[ $id ] = max( $worth, $changed[ $id ] ?? 0 );
					}
				}
			}
		}

		// From the highest value, so that a product's first is its best.
		krsort( $built );
		$products = [];
		foreach ( $built as $worth => $parts ) {
			$ids = self::unpack( implode( '', $parts ) );
			if ( ! $products && null === $among ) {
				$products = array_fill_keys( $ids, $worth );
				continue;
			}
			foreach ( $ids as $id ) {
				if ( null === $among || isset( $among[ $id ] ) ) {
					$products[ $id ] ??= $worth;
				}
			}
		}
		foreach ( array_keys( $this->renewed ) as $id ) {
			unset( $products[ $id ] );
		}
		$products += $changed;
		return $products;
	}

	/**
	 * @param list<string> $terms
	 * @return array<int, int> The products that have any of them, each with its detail.
	 */
	public function having( array $terms ): array {
		return $this->products( array_fill_keys( $terms, 0 ), static fn( int $none, int $detail ): int => $detail );
	}

	/** @param array<string> $terms Learns how common they are, in one query, without loading their products. */
	public function measure( array $terms ): void {
		$unknown = array_keys( array_diff_key( array_flip( $terms ), $this->rows, $this->sizes ) );
		$keys    = array_map( fn( string $term ): string => $this->prefix . $term, $unknown );
		$sizes   = $this->index->sizes( $this->generation, $keys );
		foreach ( $unknown as $term ) {
			$this->sizes[ $term ] = $sizes[ $this->prefix . $term ] ?? 0;
		}
	}

	/** @param array<string, int> $terms By their keys. The answer is about how many products have them. */
	public function size( array $terms ): int {
		$this->measure( array_keys( $terms ) );

		$size = 0;
		foreach ( array_keys( $terms ) as $term ) {
			$size += $this->sizes[ $term ] ?? strlen( implode( array_column( $this->rows[ $term ], 'bytes' ) ) ) >> 2;
		}
		return $size;
	}

	/** Whether one product has a loaded term. */
	public function has( string $term, int $id ): bool {
		foreach ( $this->rows[ $term ] ?? [] as $row ) {
			if (
				( $this->renewed[ $id ] ?? 0 ) === $row['renewed_at']
				&& str_contains( $row['bytes'], pack( 'V', $id ) )
				&& in_array( $id, self::unpack( $row['bytes'] ), true )
			) {
				return true;
			}
		}
		return false;
	}

	/** @param list<string> $terms */
	private function vocabulary( array $terms ): Vocabulary {
		$this->load( $terms );
		$rows = array_merge( ...array_map( fn( string $term ): array => $this->rows[ $term ], $terms ) );
		return new Vocabulary( implode( '', array_column( $rows, 'bytes' ) ) );
	}

	/** @return array<int> */
	private static function unpack( string $bytes ): array {
		return (array) unpack( 'V*', $bytes );
	}
}
