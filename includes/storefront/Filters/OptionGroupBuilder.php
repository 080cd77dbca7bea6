<?php
declare(strict_types=1);

namespace Vitrin\Filters;

use Vitrin\Catalog\Counts;
use WP_Term;

/**
 * Each facet's checkboxes. They are the same whatever is ticked, so nothing moves under the shopper's finger.
 *
 * @internal
 */
final class OptionGroupBuilder {
	/** A longer list is shown a part at a time. */
	private const LONGEST_WHOLE = 150;

	/** How many more options the page has room for in whole lists. Forty attributes must not make it heavy either. */
	private int $room = 400;

	/** @param WP_Term|null $subject The term that the archive is about. */
	public function __construct(
		private readonly Counts $tally,
		private readonly FilterChoices $choices,
		private readonly ?WP_Term $subject,
	) {}

	/** Null if the list has nothing to choose from. */
	public function of( Facet $facet ): ?OptionGroup {
		$fixed = $facet->fixed_options();
		return null === $fixed ? $this->of_terms( $facet ) : $this->of_fixed( $facet, $fixed );
	}

	/** @param array<int|string, string> $labels */
	private function of_fixed( Facet $facet, array $labels ): ?OptionGroup {
		if ( 'rating' === $facet->name && ! wc_review_ratings_enabled() ) {
			return null;
		}
		if ( 'yes' === get_option( 'woocommerce_hide_out_of_stock_items' ) ) {
			unset( $labels['outofstock'] );
		}

		$ticked  = $this->ticked( $facet );
		$options = [];
		foreach ( array_intersect_key(
			$labels,
			array_flip( [ ...$this->tally->options( $facet->name ), ...$ticked ] )
		) as $key => $label ) {
			$options[] = new FilterOption(
				(string) $key,
				$label,
				$this->tally->count( $facet->name, $key ),
				in_array( $key, $ticked, true )
			);
		}
		return $options ? new OptionGroup( $facet, $options, count( $options ), count( $ticked ) ) : null;
	}

	private function of_terms( Facet $facet ): ?OptionGroup {
		$root = $this->subject?->taxonomy === $facet->name ? (int) $this->subject->term_id : 0;
		if ( $root && 'tree' !== $facet->look ) {
			return null;
		}

		$offered = array_map( 'intval', $this->tally->options( $facet->name ) );
		$ticked  = array_map( 'intval', $this->ticked( $facet ) );
		$outline = new TermOutline(
			$facet->name,
			array_values( array_unique( [ ...$offered, ...$ticked ] ) ),
			'tree' === $facet->look
		);
		$total   = count( array_intersect( $outline->descendants( $root ), $offered ) );
		if ( ! $total ) {
			return null;
		}

		$is_whole    = $total <= max( TermOptions::FIRST, min( self::LONGEST_WHOLE, $this->room ) );
		$this->room -= $is_whole ? $total : 0;
		$window      = $is_whole ? null : OptionWindow::requested( $facet );
		$count_of    = fn( int $id ): int => $this->tally->count( $facet->name, $id );

		[ $options, $more ] = ( new TermOptions( $facet, $outline, $ticked, $count_of, $window ) )->below( $root );
		return new OptionGroup( $facet, $options, $total, count( $ticked ), $window, $more );
	}

	/** @return list<int|string> The keys of the chosen options that the shop has. */
	private function ticked( Facet $facet ): array {
		return array_column( array_filter( $this->choices->facets[ $facet->name ]->options ?? [] ), 'key' );
	}
}
