<?php
declare(strict_types=1);

namespace Vitrin\Lists;

use Vitrin\Assets\FirstPaint;
use Vitrin\Context\ShopContext;
use Vitrin\Markup\BlockWords;
use Vitrin\Markup\Html;
use Vitrin\Markup\View;

/**
 * The one pager: the markup around a list that has further pages. `src/frontend/pager` runs it.
 *
 * @internal
 */
final class Pager {
	public const MODES = [ 'none', 'links', 'button', 'scroll' ];

	/** The key of the list that the filters act on. */
	public const ARCHIVE = 'archive';

	/**
	 * @param int $end_size How many page links there are at each end.
	 * @param int $mid_size How many on each side of the current page.
	 */
	public function __construct(
		public readonly string $key,
		public readonly string $mode,
		public readonly ListPage $page,
		public readonly bool $updates_url,
		private readonly int $end_size = 1,
		private readonly int $mid_size = 1,
	) {}

	/**
	 * @param array<string, mixed> $stored A block's attributes as they are saved. WordPress adds to some of them when
	 *         it renders.
	 * @param array<mixed>         $card   Its inner blocks.
	 */
	public static function key_of( array $stored, array $card = [] ): string {
		$stored = (array) ( $stored['metadata'][ BlockWords::STORED ] ?? $stored );
		$own    = array_diff_key( $stored, array_flip( [ 'className', 'style', 'metadata', 'isInherited' ] ) );
		$own   += $card ? [ 'card' => array_column( $card, 'blockName' ) ] : [];
		return self::ARCHIVE === ( $own['kind'] ?? '' )
			? self::ARCHIVE
			: substr( md5( (string) wp_json_encode( $own ) ), 0, 6 );
	}

	public function loads_more(): bool {
		return in_array( $this->mode, [ 'button', 'scroll' ], true );
	}

	/** @param callable(): void $items Prints a list with `data-vitrin-items`. */
	public function render( callable $items ): void {
		echo '<div class="vitrin-list"';
		Html::attributes(
			[
				'id'               => "vitrin-list-$this->key",
				'data-vitrin-list' => $this->key,
				'data-address'     => ( $this->page->url_of )( 1 ),
				'data-page'        => ( $this->page->url_of )( $this->page->number ),
				'data-before'      => ( $this->page->number - 1 ) * $this->page->size,
				'data-context'     => function_exists( 'WC' ) ? ( new ShopContext() )->key() : false,
				'data-updates-url' => $this->updates_url,
			]
		);
		echo '>';
		( new View( 'pager' ) )->render(
			[
				'pager' => $this,
				'items' => $items,
			]
		);
		echo '</div>';
		FirstPaint::restore();
	}

	/** A page link's anchor scrolls back to the list, unless the list is the page's main content. */
	public function link( int $number ): string {
		return ( $this->page->url_of )( $number ) . ( self::ARCHIVE === $this->key ? '' : "#vitrin-list-$this->key" );
	}

	/** @return list<int> The first, the last and those around this one, with 0 for a gap. */
	public function numbers(): array {
		$numbers = [];
		$last    = $this->page->last();
		$ends    = max( 1, $this->end_size );
		$is_near = fn( int $number ): bool => $number <= $ends
			|| $number > $last - $ends
			|| abs( $number - $this->page->number ) <= max( 0, $this->mid_size );
		foreach ( array_filter( range( 1, $last ), $is_near ) as $number ) {
			$skipped = $number - (int) end( $numbers ) - 1;
			array_push( $numbers, ...( $skipped > 0 ? [ 1 === $skipped ? $number - 1 : 0, $number ] : [ $number ] ) );
		}
		return $numbers;
	}
}
