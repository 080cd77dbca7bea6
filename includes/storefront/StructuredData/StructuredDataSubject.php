<?php
declare(strict_types=1);

namespace Vitrin\StructuredData;

use Vitrin\Pricing\PricingSubject;
use Vitrin\Variations\VariationsSubject;
use Vitrin\Wiring\SubjectWithBlocks;

/**
 * What search engines are told about a product with variations.
 *
 * @internal
 */
final class StructuredDataSubject implements SubjectWithBlocks {
	public function __construct(
		private readonly VariationsSubject $variations,
		private readonly PricingSubject $pricing,
	) {}

	public function register(): void {}

	public function blocks(): array {
		return [];
	}
}
