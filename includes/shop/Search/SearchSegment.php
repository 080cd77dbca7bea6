<?php
declare(strict_types=1);

namespace Vitrin\Search;

/**
 * Documents turned inside out: for each term, the products that have it.
 *
 * @internal
 */
final class SearchSegment {
	/** @var array<string, array<int, string>> Packed IDs, by term and detail. */
	private array $postings = [];

	/** @var array<int|string, true> */
	private array $names = [];

	/** @var array<int|string, true> */
	private array $descriptions = [];

	private int $products = 0;

	public function add( int $product_id, SearchDocument $document ): void {
		foreach ( $document->terms as $term => $detail ) {
			$this->post( $term, $product_id, $detail );
		}
		// `+=` on a property would copy it.
		foreach ( $document->names as $word => $true ) {
			$this->names[ $word ] = $true;
		}
		foreach ( $document->descriptions as $word => $true ) {
			$this->descriptions[ $word ] = $true;
		}
		++$this->products;
	}

	public function post( string $term, int $product_id, int $detail = 0 ): void {
		$this->postings[ $term ][ $detail ] ??= '';
		$this->postings[ $term ][ $detail ]  .= pack( 'V', $product_id );
	}

	/**
	 * Makes it a part of a build: without the words that earlier parts have, and with a note of its size.
	 *
	 * @param Vocabulary $names        Of the earlier parts.
	 * @param Vocabulary $descriptions Likewise.
	 */
	public function follow( Vocabulary $names, Vocabulary $descriptions ): void {
		$known              = array_flip( $names->all() );
		$this->descriptions = array_diff_key(
			$this->descriptions,
			$known,
			$this->names,
			array_flip( $descriptions->all() )
		);
		$this->names        = array_diff_key( $this->names, $known );

		$this->post( SearchKeys::LANGUAGE_BUILT, 0, $this->products );
		$this->post( SearchKeys::DESCRIBED, 0, count( $this->descriptions ) );
	}

	/**
	 * @param string $prefix See SearchKeys::prefix().
	 * @return list<array{term: string, detail: int, data: string}>
	 */
	public function rows( string $prefix ): array {
		$words = [ SearchKeys::VOCABULARY => array_map( 'strval', array_keys( $this->names ) ) ];
		foreach ( array_keys( array_diff_key( $this->descriptions, $this->names ) ) as $word ) {
			$words[ SearchKeys::descriptions( Words::fold( (string) $word ) ) ][] = (string) $word;
		}
		$lists = array_map( static fn( array $each ): array => [ Vocabulary::lines( $each ) ], array_filter( $words ) );

		$rows = [];
		foreach ( $this->postings + $lists as $term => $details ) {
			foreach ( $details as $detail => $bytes ) {
				$rows[] = [
					'term'   => $prefix . $term,
					'detail' => $detail,
					// phpcs:ignore WordPress.PHP.DiscouragedPHPFunctions -- wpdb refuses binary data.
					'data'   => base64_encode( $bytes ),
				];
			}
		}
		return $rows;
	}
}
