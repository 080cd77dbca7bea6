<?php
declare(strict_types=1);

namespace Vitrin\Markup;

use Vitrin\Blocks\BlockAttributes;

/**
 * The markup around a row of slides. It scrolls natively until `src/frontend/slider` takes over.
 *
 * @internal
 */
final class Slider {
	/**
	 * @param int $speed    Of one move, in milliseconds.
	 * @param int $autoplay The pause between moves in milliseconds, or 0 to stand still.
	 */
	public function __construct(
		public readonly int $speed,
		public readonly int $autoplay = 0,
		public readonly bool $peek = false,
	) {}

	public static function from_attributes( BlockAttributes $attributes, int $speed ): self {
		return new self(
			$speed,
			$attributes->flag( 'autoplay' ) ? $attributes->number( 'autoplaySpeed', 2500, 1000, 20000 ) : 0,
			$attributes->flag( 'peek' )
		);
	}

	/** @param callable(): void $slides Prints the `li` elements. */
	public function render( string $label, callable $slides ): void {
		( new View( 'slider' ) )->render(
			[
				'slider' => $this,
				'label'  => $label,
				'slides' => $slides,
			]
		);
	}
}
