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
	private array $words = [];

	public function add( int $product_id, SearchDocument $document ): void {
		foreach ( $document->terms as $term => $detail ) {
			$this->post( $term, $product_id, $detail );
		}
		$this->words += $document->words;
	}

	public function post( string $term, int $product_id, int $detail = 0 ): void {
		$this->postings[ $term ][ $detail ] ??= '';
		$this->postings[ $term ][ $detail ]  .= pack( 'V', $product_id );
	}

	/**
	 * @param string       $prefix See SearchKeys::prefix().
	 * @param list<string> $known  Words that the vocabulary has already.
	 * @return list<array{term: string, detail: int, data: string}>
	 */
	public function rows( string $prefix, array $known = [] ): array {
		$words = Vocabulary::lines(
			array_map( 'strval', array_keys( array_diff_key( $this->words, array_flip( $known ) ) ) )
		);

		$rows = [];
		foreach ( $this->postings + (
			'' === $words ? [] : [ SearchKeys::VOCABULARY => [ $words ] ]
		) as $term => $details ) {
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
