<?php
declare(strict_types=1);

namespace Vitrin\Patterns;

use Vitrin\Commerce\CommerceSubject;
use Vitrin\Wiring\Subject;

/**
 * Block patterns, which are also what the welcome screen sets up.
 *
 * @internal
 */
final class PatternsSubject implements Subject {
	public function __construct( private readonly CommerceSubject $commerce ) {}

	public function register(): void {
		( new PatternLibrary( $this->commerce->status ) )->register();
		( new ShopTemplatePart() )->register();
	}
}
