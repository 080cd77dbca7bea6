<?php
declare(strict_types=1);

namespace Vitrin\SharedContent;

use Vitrin\Markup\Html;
use Vitrin\Markup\Icon;

/**
 * How the link to a size guide looks: as the block `size-guide` is set, or else plain.
 *
 * @internal
 */
final class GuideLink {
	/** @param string $wrapper The attributes of the element around it, escaped. */
	public function __construct(
		private readonly string $wrapper = 'class="wp-block-vitrin-size-guide"',
		private readonly string $label = '',
		public readonly bool $is_beside_picker = true,
	) {}

	/**
	 * @param array<string, string|int|bool> $of_link    The link's attributes.
	 * @param array<string, string|int|bool> $of_wrapper More for the element around it.
	 */
	public function render( array $of_link, array $of_wrapper = [] ): void {
		wp_enqueue_style( SizeGuides::STYLE );
		// The block's anchor is left to the copy in its own place.
		$wrapper = isset( $of_wrapper['data-picker'] )
			? preg_replace( '/\bid="[^"]*"/', '', $this->wrapper )
			: $this->wrapper;

		echo '<div ' . wp_kses_data( (string) $wrapper );
		Html::attributes( $of_wrapper );
		echo '><a class="vitrin-guide-link"';
		Html::attributes( $of_link );
		echo '>';
		Icon::render( 'ruler' );
		echo esc_html( '' === $this->label ? __( 'Size guide', 'vitrin' ) : $this->label ) . '</a></div>';
	}
}
