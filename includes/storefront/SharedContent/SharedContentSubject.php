<?php
declare(strict_types=1);

namespace Vitrin\SharedContent;

use Vitrin\Access\AccessSubject;
use Vitrin\Assets\AssetsSubject;
use Vitrin\Wiring\SubjectWithBlocks;

/**
 * Content that the owner writes once and assigns to many products, such as a size guide.
 *
 * @internal
 */
final class SharedContentSubject implements SubjectWithBlocks {
	public function __construct(
		private readonly AccessSubject $access,
		private readonly AssetsSubject $assets,
	) {}

	public function register(): void {}

	public function blocks(): array {
		return [];
	}
}
