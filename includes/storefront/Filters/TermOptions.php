<?php
declare(strict_types=1);

namespace Vitrin\Filters;

use Closure;
use Vitrin\Markup\PlainText;
use Vitrin\Swatches\Swatch;
use Vitrin\Swatches\TermLook;
use WP_Term;

/**
 * Makes the checkboxes of a taxonomy: all of them, or those in a window. The ticked ones are always among them.
 *
 * @internal
 */
final class TermOptions {
	/** How many of a long list are shown at first, and when a branch is unfolded. */
	public const FIRST = 30;

	/** How many each press of "Show more" adds. */
	private const FURTHER = 100;

	/** @var array<int, true> The ticked terms and their ancestors. */
	private array $pinned = [];

	/** @var array<int|string, list<int>> The terms to show, by their parent or OptionWindow::FOUND. */
	private array $shown = [];

	/** @var array<int|string, WindowButton> Under the same keys. */
	private array $more = [];

	/**
	 * @param list<int>         $ticked
	 * @param Closure(int): int $count_of A term's count.
	 */
	public function __construct(
		private readonly Facet $facet,
		private readonly TermOutline $outline,
		private readonly array $ticked,
		private readonly Closure $count_of,
		private readonly ?OptionWindow $window,
	) {
		foreach ( $ticked as $id ) {
			for ( ; $id && ! isset( $this->pinned[ $id ] ); $id = $outline->parent( $id ) ) {
				$this->pinned[ $id ] = true;
			}
		}
	}

	/**
	 * @param int $root The term whose descendants are offered, or 0 for all.
	 * @return array{list<FilterOption>, WindowButton|null}
	 */
	public function below( int $root ): array {
		if ( $this->window && '' !== $this->window->search ) {
			$top   = OptionWindow::FOUND;
			$found = $this->outline->search( $this->outline->descendants( $root ), $this->window->search );
			$this->cut( $top, $found, self::FIRST, array_flip( $this->ticked ) );
		} else {
			$top = $root;
			$this->choose( $root, self::FIRST );
		}

		// Such as a term that the search did not find, or a category outside the archive's own.
		array_push( $this->shown[ $top ], ...array_diff( $this->ticked, ...array_values( $this->shown ) ) );

		$terms = $this->outline->terms( array_merge( ...array_values( $this->shown ) ) );
		return [ $this->options( $top, $terms ), $this->more[ $top ] ?? null ];
	}

	private function choose( int $parent, int $least ): void {
		$this->cut( $parent, $this->outline->children( $parent ), $least, $this->pinned );
		foreach ( $this->shown[ $parent ] as $id ) {
			$this->choose( $id, 0 );
		}
	}

	/**
	 * @param list<int>         $ids
	 * @param array<int, mixed> $kept Its keys are shown wherever in the list they are.
	 */
	private function cut( int|string $key, array $ids, int $least, array $kept ): void {
		$length   = $this->window ? max( $least, $this->window->length( $key ) ) : count( $ids );
		$is_shown = static fn( int $id, int $place ): bool => $place < $length || isset( $kept[ $id ] );

		$this->shown[ $key ] = array_values( array_filter( $ids, $is_shown, ARRAY_FILTER_USE_BOTH ) );
		if ( $this->window && $length && count( $this->shown[ $key ] ) < count( $ids ) ) {
			$this->more[ $key ] = new WindowButton( $this->window->field( $key ), $length + self::FURTHER );
		}
	}

	/**
	 * @param array<int, WP_Term> $terms
	 * @return list<FilterOption>
	 */
	private function options( int|string $key, array $terms ): array {
		$is_search = OptionWindow::FOUND === $key;
		$options   = [];
		foreach ( array_filter(
			$this->shown[ $key ] ?? [],
			static fn( int $id ): bool => isset( $terms[ $id ] )
		) as $id ) {
			$is_branch = isset( $this->shown[ $id ] ) && $id !== $key;
			$options[] = new FilterOption(
				urldecode( $terms[ $id ]->slug ),
				PlainText::title( $terms[ $id ]->name ),
				( $this->count_of )( $id ),
				in_array( $id, $this->ticked, true ),
				'swatches' === $this->facet->look ? self::swatch( $terms[ $id ] ) : '',
				$is_branch ? $this->options( $id, $terms ) : [],
				$is_branch ? $this->toggle( $id ) : null,
				$is_branch ? $this->more[ $id ] ?? null : null,
				$is_search ? $this->outline->name( $this->outline->parent( $id ) ) : ''
			);
		}
		return $options;
	}

	private function toggle( int $id ): ?WindowButton {
		return $this->window && $this->outline->children( $id )
			? new WindowButton( $this->window->field( $id ), $this->window->length( $id ) ? 0 : self::FIRST )
			: null;
	}

	private static function swatch( WP_Term $term ): string {
		$colors = TermLook::colors( $term->term_id );
		$swatch = new Swatch(
			$term->slug,
			$term->name,
			$colors,
			$colors ? 0 : TermLook::picture( $term->term_id ),
			0,
			true
		);

		return $swatch->is_visual() ? $swatch->style() : '';
	}
}
