<?php
declare(strict_types=1);

namespace Vitrin\LeanPages;

use Vitrin\Settings\SettingsSubject;
use Vitrin\Wiring\Subject;

/**
 * Leaves jQuery and WooCommerce's classic scripts and styles out of the pages that do not need them.
 *
 * @internal
 */
final class LeanPagesSubject implements Subject {
	public function __construct( private readonly SettingsSubject $settings ) {}

	public function register(): void {
		( new LeanPages( $this->settings->values ) )->register();
	}
}
