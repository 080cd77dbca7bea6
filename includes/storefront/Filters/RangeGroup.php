<?php
declare(strict_types=1);

namespace Vitrin\Filters;

/**
 * A RangeFilter, with what its slider and fields show.
 *
 * @internal
 */
final class RangeGroup {
	public readonly string $label;

	/** 1 while it has a limit, and otherwise 0. */
	public readonly int $active;

	/** @var array{float|null, float|null} The shopper's. */
	public readonly array $limits;

	/** What was typed is no number, and is left out. */
	public readonly bool $is_misread;

	public readonly float $step;

	/** @var array{float, float} The slider's, in whole steps. */
	public readonly array $ends;

	/** @param array{float, float} $span The list's lowest and highest value. */
	public function __construct( public readonly RangeFilter $range, FilterChoices $choices, array $span ) {
		[ $low, $high ] = $span;

		$this->label      = $range->label();
		$this->limits     = $choices->limits( $range );
		$this->active     = (int) ( [ null, null ] !== $this->limits );
		$this->is_misread = in_array( $range->name, $choices->misread, true );

		// Weights from 0.2 to 1.5 need finer steps than whole numbers.
		$this->step = $range->is_price()
			? 1.0
			: (float) min( 1, 10 ** floor( log10( max( 0.02, $high - $low ) / 20 ) ) );
		$this->ends = [
			round( floor( round( $low / $this->step, 6 ) ) * $this->step, 4 ),
			round( ceil( round( $high / $this->step, 6 ) ) * $this->step, 4 ),
		];
	}

	/** How far along the slider a value is, from 0 to 1. */
	public function share( float $value ): float {
		[ $low, $high ] = $this->ends;
		return round( max( 0, min( 1, ( $value - $low ) / max( $this->step, $high - $low ) ) ), 4 );
	}

	/** Whether it must be unfolded, even where the others are not. */
	public function needs_attention(): bool {
		return $this->is_misread;
	}
}
