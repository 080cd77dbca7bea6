<?php
declare(strict_types=1);

namespace Vitrin\Lists;

use Vitrin\Assets\FirstPaint;
use Vitrin\Markup\Html;
use Vitrin\Markup\View;

/** The one pager: the markup around a list that has further pages. `src/frontend/pager` runs it. */
final class Pager {
	public const MODES = [ 'none', 'links', 'button', 'scroll' ];

	/** The key of the list that the filters act on. */
	public const ARCHIVE = 'archive';

	public function __construct(
		public readonly string $key,
		public readonly string $mode,
		public readonly Page $page,
		public readonly bool $updates_url,
	) {}

	/** @param array<string, mixed> $stored A block's attributes as they are saved. WordPress adds to some of them when it renders. */
	public static function key_of( array $stored ): string {
		$own = array_diff_key( $stored, array_flip( [ 'className', 'style', 'metadata', 'isInherited' ] ) );
		return self::ARCHIVE === ( $own['kind'] ?? '' ) ? self::ARCHIVE : substr( md5( (string) wp_json_encode( $own ) ), 0, 6 );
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

	/** A page link leads back to the list, unless that is what the page is about. */
	public function link( int $number ): string {
		return ( $this->page->url_of )( $number ) . ( self::ARCHIVE === $this->key ? '' : "#vitrin-list-$this->key" );
	}

	/** @return list<int> The first, the last and those around this one, with 0 for a gap. */
	public function numbers(): array {
		$numbers = [];
		$last    = $this->page->last();
		foreach ( array_unique( [ 1, ...range( max( 1, $this->page->number - 1 ), min( $last, $this->page->number + 1 ) ), $last ] ) as $number ) {
			$skipped = $number - (int) end( $numbers ) - 1;
			array_push( $numbers, ...( $skipped > 0 ? [ 1 === $skipped ? $number - 1 : 0, $number ] : [ $number ] ) );
		}
		return $numbers;
	}
}
