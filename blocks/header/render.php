<?php
declare(strict_types=1);

defined( 'ABSPATH' ) || exit;

/**
 * @var WP_Block                    $block
 * @var string                      $content
 * @var Vitrin\Assets\FeatureLoader $loader
 */
$settings = new Vitrin\Blocks\BlockAttributes( $block->attributes );
$classes  = [ 'vitrin-header', 'vitrin-header--' . $settings->choice( 'behaviour', [ 'sticky', 'static', 'reveal' ] ) ];

$transparent = $settings->choice( 'transparent', [ 'never', 'front', 'always' ] );
if ( 'always' === $transparent || ( 'front' === $transparent && is_front_page() ) ) {
	wp_enqueue_style( 'vitrin-header-transparent' );
	array_push(
		$classes,
		'vitrin-header--transparent',
		'vitrin-header--' . $settings->choice( 'tone', [ 'light', 'dark' ] )
	);
}
if ( 'static' !== $settings->text( 'behaviour' ) ) {
	wp_enqueue_style( 'vitrin-header-sticky' );
}
$loader->need( 'header' );
?>
<div <?php echo wp_kses_data( get_block_wrapper_attributes( [ 'class' => implode( ' ', $classes ) ] ) ); ?> data-vitrin="header">
	<div class="vitrin-header__row"<?php Vitrin\Markup\Html::attributes( [ 'style' => $settings->gap() ? "gap:{$settings->gap()}" : false ] ); ?>><?php echo $content; // phpcs:ignore WordPress.Security.EscapeOutput -- Rendered blocks. ?></div>
</div>
