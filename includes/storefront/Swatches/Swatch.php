<?php
declare(strict_types=1);

namespace Vitrin\Swatches;

/**
 * One value of an attribute, as it is shown.
 *
 * @internal
 */
final class Swatch {
	/**
	 * @param list<string> $colors   None, one or two.
	 * @param int          $picture  The swatch's own image.
	 * @param int          $image    The product's image in this value.
	 */
	public function __construct(
		public readonly string $value,
		public readonly string $label,
		public readonly array $colors,
		public readonly int $picture,
		public readonly int $image,
		public readonly bool $in_stock,
	) {}

	public function is_visual(): bool {
		return $this->colors || $this->picture;
	}

	/** The CSS that paints it. */
	public function style(): string {
		$url = $this->picture ? wp_get_attachment_image_url( $this->picture, 'woocommerce_gallery_thumbnail' ) : '';
		if ( $url ) {
			return 'background-image:url("' . esc_url_raw( $url ) . '")';
		}
		return isset( $this->colors[1] )
			? "background-image:linear-gradient(135deg,{$this->colors[0]} 50%,{$this->colors[1]} 50%)"
			: 'background-color:' . ( $this->colors[0] ?? 'transparent' );
	}
}
