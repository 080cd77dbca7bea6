<?php
declare(strict_types=1);

namespace Vitrin\StructuredData;

use Vitrin\Variations\VariationsSubject;
use Vitrin\Wiring\Subject;

/**
 * What search engines are told about a product with variations.
 *
 * @internal
 */
final class StructuredDataSubject implements Subject {
	public function __construct( private readonly VariationsSubject $variations ) {}

	public function register(): void {
		( new ProductGroup( new Variants( $this->variations->tables ) ) )->register();
	}
}
