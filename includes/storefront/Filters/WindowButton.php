<?php
declare(strict_types=1);

namespace Vitrin\Filters;

/**
 * A button that shows more or less of a long list of options: see OptionWindow.
 *
 * @internal
 */
final class WindowButton {
	/** @param int $length What it asks for. 0 folds a branch. */
	public function __construct( public readonly string $field, public readonly int $length ) {}
}
