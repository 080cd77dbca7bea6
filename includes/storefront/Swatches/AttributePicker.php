<?php
declare(strict_types=1);

namespace Vitrin\Swatches;

/**
 * One attribute of a variable product, with the values that some variation has.
 *
 * @internal
 */
final class AttributePicker {
	/**
	 * @param string                            $field Its name in the form.
	 * @param 'color'|'image'|'button'|'select' $type
	 * @param list<Swatch>                      $swatches
	 * @param string                            $preselected The value that a plugin has chosen, if any.
	 */
	public function __construct(
		public readonly string $field,
		public readonly string $label,
		public readonly string $type,
		public readonly array $swatches,
		public readonly string $preselected = '',
	) {}

	public function find( string $value ): ?Swatch {
		return array_values(
			array_filter( $this->swatches, static fn( Swatch $swatch ): bool => $swatch->value === $value )
		)[0] ?? null;
	}
}
