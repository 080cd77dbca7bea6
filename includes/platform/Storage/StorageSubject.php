<?php
declare(strict_types=1);

namespace Vitrin\Storage;

use Vitrin\Wiring\Subject;

/** Tables, locks and stored values, and telling the owner when one is damaged. */
final class StorageSubject implements Subject {
	public function register(): void {
		( new Faults() )->register();
	}
}
