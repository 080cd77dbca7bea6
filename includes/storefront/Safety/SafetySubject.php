<?php
declare(strict_types=1);

namespace Vitrin\Safety;

use Vitrin\ProductFields\CsvColumns;
use Vitrin\ProductFields\FieldChanges;
use Vitrin\ProductFields\FieldSet;
use Vitrin\ProductFields\RestFields;
use Vitrin\Wiring\SubjectWithBlocks;

/**
 * Who makes a product and answers for it, and its warnings.
 *
 * @internal
 */
final class SafetySubject implements SubjectWithBlocks {
	private readonly SafetyRenderer $renderer;

	public function __construct() {
		$this->renderer = new SafetyRenderer();
	}

	public function register(): void {
		$of_product = new FieldSet( SafetyFields::of_product( ... ) );
		$of_brand   = new FieldSet( SafetyFields::of_brand( ... ) );

		$this->renderer->register();
		( new SafetyPanel( $of_product ) )->register();
		( new CsvColumns( $of_product ) )->register();
		( new RestFields( $of_product ) )->register();
		( new BrandScreen( $of_brand ) )->register();
		( new BrandColumns( new FieldSet( SafetyFields::brand_columns( ... ) ) ) )->register();
		( new BrandRest( $of_brand ) )->register();
		( new FieldChanges( SafetyFields::META ) )->register();
		( new DocumentChanges() )->register();
	}

	public function blocks(): array {
		return [ 'product-safety' => [ 'safety' => $this->renderer ] ];
	}
}
