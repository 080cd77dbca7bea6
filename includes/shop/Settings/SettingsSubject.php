<?php
declare(strict_types=1);

namespace Vitrin\Settings;

use Vitrin\Wiring\Subject;

/**
 * The owner's settings, kept in one option.
 *
 * @internal
 */
final class SettingsSubject implements Subject {
	public readonly Settings $values;

	public function __construct() {
		$this->values = new Settings( new SettingsSchema() );
	}

	public function register(): void {
		$this->values->register();
	}
}
