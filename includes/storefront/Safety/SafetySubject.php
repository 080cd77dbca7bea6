<?php
declare(strict_types=1);

namespace Vitrin\Safety;

use Vitrin\Access\AccessSubject;
use Vitrin\Assets\AssetsSubject;
use Vitrin\Wiring\SubjectWithBlocks;

/**
 * Who makes a product and answers for it, and its warnings.
 *
 * @internal
 */
final class SafetySubject implements SubjectWithBlocks {
	public function __construct(
		private readonly AccessSubject $access,
		private readonly AssetsSubject $assets,
	) {}

	public function register(): void {}

	public function blocks(): array {
		return [];
	}
}
