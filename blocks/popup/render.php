<?php
declare(strict_types=1);

defined( 'ABSPATH' ) || exit;

/**
 * @var WP_Block                    $block
 * @var Vitrin\Settings\Settings    $site_settings
 * @var Vitrin\Assets\FeatureLoader $loader
 */
$popup = Vitrin\Campaign\Popup::from_block( $block, $site_settings, $loader );
if ( ! $popup ) {
	return;
}
$loader->need( 'popup' );
$loader->need( 'popup-trigger' );

// The block waits in a hidden holder, and is moved into a dialog when it opens.
$gap = ( new Vitrin\Blocks\BlockAttributes( $block->attributes ) )->gap();
?>
<div class="vitrin-popup-holder"<?php Vitrin\Markup\Html::attributes( $popup->data ); ?>>
	<div <?php echo wp_kses_data( get_block_wrapper_attributes( [ 'class' => 'vitrin-popup' ] + ( $gap ? [ 'style' => "--vitrin-popup-gap:$gap" ] : [] ) ) ); ?>><?php echo $popup->html; // phpcs:ignore WordPress.Security.EscapeOutput -- Rendered blocks. ?></div>
</div>
