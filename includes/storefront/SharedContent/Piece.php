<?php
declare(strict_types=1);

namespace Vitrin\SharedContent;

/**
 * A piece of shared content, rendered for one product.
 *
 * @internal
 */
final class Piece {
	/**
	 * @param string       $title  Plain text.
	 * @param list<string> $styles The handles that its blocks need and the page had not asked for. They are not
	 *         enqueued.
	 */
	public function __construct(
		public readonly int $id,
		public readonly string $title,
		public readonly string $html,
		public readonly array $styles,
		public readonly Assignment $assignment,
	) {}
}
