<?php
declare(strict_types=1);

namespace Vitrin\Reviews;

use Vitrin\Access\AccessSubject;
use Vitrin\Assets\AssetsSubject;
use Vitrin\Settings\SettingsSubject;
use Vitrin\Wiring\SubjectWithBlocks;

/**
 * A product's reviews, and the form for writing one.
 *
 * @internal
 */
final class ReviewsSubject implements SubjectWithBlocks {
	public function __construct(
		private readonly AccessSubject $access,
		private readonly AssetsSubject $assets,
		private readonly SettingsSubject $settings,
	) {}

	public function register(): void {}

	public function blocks(): array {
		return [];
	}
}
