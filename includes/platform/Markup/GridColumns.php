<?php
declare(strict_types=1);

namespace Vitrin\Markup;

use Vitrin\Blocks\BlockAttributes;

/**
 * How many columns a grid or slider has at each breakpoint.
 *
 * @internal
 */
final class GridColumns {
	/** @var array{xxl: int, xl: int, lg: int, md: int, sm: int, xs: int} From 1441, 1200, 992, 768, 576 and 0 px. */
	public readonly array $counts;

	/** A tablet or phone count of 0 follows from the wider screens. */
	public function __construct( int $desktop, int $tablet = 0, int $phone = 0 ) {
		$tablet       = $tablet ? $tablet : min( $desktop, 3 );
		$this->counts = [
			'xxl' => $desktop,
			'xl'  => min( $desktop, 6 ),
			'lg'  => min( $desktop, 4 ),
			'md'  => $tablet,
			'sm'  => max( $phone, min( $tablet, 2 ) ),
			'xs'  => $phone ? $phone : min( $tablet, 2 ),
		];
	}

	public static function from_attributes( BlockAttributes $attributes ): self {
		return new self(
			$attributes->number( 'columns', 4, 1, 8 ),
			$attributes->number( 'columnsTablet', 0, 0, 4 ),
			$attributes->number( 'columnsMobile', 0, 0, 3 )
		);
	}

	public function style(): string {
		$style = '';
		foreach ( $this->counts as $breakpoint => $count ) {
			$style .= "--vitrin-columns-$breakpoint:$count;";
		}
		return $style;
	}

	/** All the properties that `.vitrin-grid` reads. */
	public function grid_style( string $image_ratio, string $gap ): string {
		return $this->style() . "--vitrin-image-ratio:$image_ratio" . ( $gap ? ";--vitrin-card-gap:$gap" : '' );
	}

	/** The `sizes` of an image that fills one column. */
	public function sizes(): string {
		$share = fn( string $breakpoint ): int => (int) ceil( 100 / $this->counts[ $breakpoint ] );
		return "(max-width: 575px) {$share('xs')}vw, (max-width: 767px) {$share('sm')}vw, (max-width: 991px) {$share('md')}vw, (max-width: 1199px) {$share('lg')}vw, {$share('xl')}vw";
	}
}
