<?php
declare(strict_types=1);

namespace Vitrin\Wiring;

/**
 * A subject that renders blocks. They are registered only when the subject is.
 *
 * @internal
 */
interface SubjectWithBlocks extends Subject {
	/**
	 * For each of its folders in `blocks/`, the variables that `render.php` is handed beside WordPress's
	 * `$attributes`, `$content` and `$block`.
	 *
	 * @return array<string, array<string, object>>
	 */
	public function blocks(): array;
}
