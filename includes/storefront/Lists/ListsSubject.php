<?php
declare(strict_types=1);

namespace Vitrin\Lists;

use Vitrin\Wiring\Subject;

/**
 * What all paged lists share, of products and of posts.
 *
 * @internal
 */
final class ListsSubject implements Subject {
	public function register(): void {
		( new ListResponder() )->register();
	}
}
