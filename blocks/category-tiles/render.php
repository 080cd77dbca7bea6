<?php
declare(strict_types=1);

use Vitrin\Blocks\BlockAttributes;
use Vitrin\Catalog\CardOptions;
use Vitrin\Grids\CategoryTiles;
use Vitrin\Markup\GridColumns;
use Vitrin\Markup\Slider;

defined( 'ABSPATH' ) || exit;

/**
 * @var WP_Block                    $block
 * @var Vitrin\Catalog\Catalog      $catalog
 * @var Vitrin\Assets\FeatureLoader $loader
 * @var Vitrin\Settings\Settings    $site_settings
 */
$settings = new BlockAttributes( $block->attributes );
$tiles    = CategoryTiles::of_block( $settings, $catalog );
if ( ! $tiles->terms ) {
	return;
}

$columns = GridColumns::from_attributes( $settings );
$items   = static fn() => $tiles->render( $columns->sizes() );
?>
<div <?php echo wp_kses_data( get_block_wrapper_attributes() ); ?>>
	<div class="vitrin-grid vitrin-tiles--<?php echo esc_attr( $settings->choice( 'look', [ 'below', 'over' ] ) ); ?>" style="<?php echo esc_attr( $columns->grid_style( $settings->choice( 'imageRatio', CardOptions::RATIOS ), $settings->gap() ) ); ?>">
		<?php if ( 'slider' === $settings->choice( 'layout', [ 'grid', 'slider' ] ) ) : ?>
			<?php $loader->need( 'slider' ); ?>
			<?php Slider::from_attributes( $settings, $site_settings->number( 'slider_speed' ) )->render( __( 'Categories', 'vitrin' ), $items ); ?>
		<?php else : ?>
			<ul class="vitrin-grid__items" role="list"><?php $items(); ?></ul>
		<?php endif; ?>
	</div>
</div>
