<?php
declare(strict_types=1);

namespace Vitrin\Swatches;

use Vitrin\Settings\SettingsSubject;
use Vitrin\Variations\VariationsSubject;
use Vitrin\Wiring\Subject;

/**
 * Attribute values shown as colours, images or labels.
 *
 * @internal
 */
final class SwatchesSubject implements Subject {
	public readonly PickerBuilder $pickers;

	public function __construct( VariationsSubject $variations, SettingsSubject $settings ) {
		$this->pickers = new PickerBuilder( $variations->tables, $settings->values );
	}

	public function register(): void {
		( new SwatchTypes() )->register();
		( new SwatchTermScreen() )->register();
	}
}
