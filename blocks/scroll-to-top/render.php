<?php
declare(strict_types=1);

defined( 'ABSPATH' ) || exit;

/**
 * @var array<string, mixed>        $attributes
 * @var Vitrin\Assets\FeatureLoader $loader
 */
$settings = new Vitrin\Blocks\BlockAttributes( $attributes );
$side     = $settings->choice( 'side', [ 'end', 'start' ] );
$loader->need( 'scroll-to-top' );
?>
<div <?php echo wp_kses_data( get_block_wrapper_attributes( [ 'class' => "vitrin-to-top--$side" ] ) ); ?> data-vitrin="scroll-to-top" data-vitrin-when="awake" data-offset="<?php echo (int) $settings->number( 'offset', 100, 0, 5000 ); ?>">
	<a class="vitrin-icon-button" href="#top" data-vitrin-action="scroll-to-top:go" aria-label="<?php esc_attr_e( 'Back to top', 'vitrin' ); ?>"><?php Vitrin\Markup\Icon::render( 'up' ); ?></a>
</div>
