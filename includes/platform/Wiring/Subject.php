<?php
declare(strict_types=1);

namespace Vitrin\Wiring;

/**
 * The class that builds one folder's objects. Its constructor takes the subjects that it needs, and touches neither
 * WordPress nor WooCommerce. What other subjects may use is a public readonly property.
 *
 * @internal
 */
interface Subject {
	/** Adds the subject's hooks. It runs on `plugins_loaded`. */
	public function register(): void;
}
