<?php
declare(strict_types=1);

namespace Vitrin\Lists;

use Closure;
use Vitrin\Http\Address;

/**
 * One page of a list.
 *
 * @internal
 */
final class ListPage {
	/**
	 * @param list<int>            $ids
	 * @param Closure(int): string $url_of The address of any of the list's pages.
	 */
	public function __construct(
		public readonly array $ids,
		public readonly int $number,
		public readonly int $size,
		public readonly int $total,
		public readonly Closure $url_of,
	) {}

	/**
	 * The page that the address asks for, of a list that is not WordPress's main query. Past the end, that is the last.
	 *
	 * @param string                               $key  Tells the list from others on the page.
	 * @param callable(int): array{list<int>, int} $find Gives a page's IDs, and the total unless the page is empty.
	 */
	public static function requested( string $key, int $size, callable $find, ?Address $address = null ): self {
		$param  = "page-$key";
		$asked  = Address::current()->params[ $param ] ?? 1;
		$number = is_numeric( $asked ) ? (int) max( 1, min( 1000000, (float) $asked ) ) : 1;

		[ $ids, $total ] = $find( $number );
		if ( ! $ids && $number > 1 ) {
			$number          = max( 1, (int) ceil( $find( 1 )[1] / $size ) );
			[ $ids, $total ] = $find( $number );
		}

		$first = ( $address ?? Address::current() )->without( $param );
		return new self(
			$ids,
			$number,
			$size,
			$total,
			static fn( int $page ): string => ( $page > 1 ? $first->with( [ $param => $page ] ) : $first )->url()
		);
	}

	public function last(): int {
		return max( 1, (int) ceil( $this->total / $this->size ) );
	}

	/** How many items this page and those before it hold. */
	public function reached(): int {
		return min( $this->total, $this->number * $this->size );
	}
}
