<?php
declare(strict_types=1);

use Vitrin\Access\CurrentProduct;
use Vitrin\Blocks\BlockAttributes;

defined( 'ABSPATH' ) || exit;

/**
 * @var WP_Block                     $block
 * @var Vitrin\Safety\SafetyRenderer $safety
 */
$settings = new BlockAttributes( $block->attributes );
$product  = CurrentProduct::of_block( $block );
$html     = $product ? $safety->html( $product, $settings->flag( 'showIdentity', true ) ) : '';
if ( '' === $html ) {
	return;
}
$heading = $settings->text( 'heading' );
?>
<div <?php echo wp_kses_data( get_block_wrapper_attributes() ); ?>>
	<details <?php echo $settings->flag( 'collapsed' ) ? '' : 'open'; ?>>
		<summary><h2><?php echo esc_html( '' === $heading ? __( 'Product safety', 'vitrin' ) : $heading ); ?></h2></summary>
		<?php echo $html; // phpcs:ignore WordPress.Security.EscapeOutput -- Escaped by its view. ?>
	</details>
</div>
