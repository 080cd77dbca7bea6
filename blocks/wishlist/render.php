<?php
declare(strict_types=1);

use Vitrin\Blocks\BlockAttributes;
use Vitrin\Catalog\CardOptions;
use Vitrin\Markup\GridColumns;
use Vitrin\Markup\Html;
use Vitrin\Wishlist\WishlistPlaces;

defined( 'ABSPATH' ) || exit;

/**
 * @var WP_Block                      $block
 * @var Vitrin\Wishlist\Buttons       $buttons
 * @var Vitrin\Wishlist\WishlistCards $cards
 */
$settings = new BlockAttributes( $block->attributes );
$props    = [
	'shopUrl'  => wc_get_page_permalink( 'shop' ),
	'shareUrl' => $settings->flag( 'showShare', true ) ? WishlistPlaces::page_url() : '',
];

$buttons->offer();
$cards->offer();
?>
<div <?php echo wp_kses_data( get_block_wrapper_attributes() ); ?>>
	<div class="vitrin-grid vitrin-wishlist" style="<?php echo esc_attr( GridColumns::from_attributes( $settings )->grid_style( $settings->choice( 'imageRatio', CardOptions::RATIOS ), $settings->gap() ) ); ?>" data-vitrin="wishlist" data-vitrin-when="alone"<?php Html::props( $props ); ?>>
		<noscript><?php esc_html_e( 'The wishlist needs JavaScript.', 'vitrin' ); ?></noscript>
		<a class="vitrin-wishlist__late" href=""><?php esc_html_e( 'That did not load. Try again', 'vitrin' ); ?></a>
	</div>
</div>
