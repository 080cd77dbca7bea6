<?php
declare(strict_types=1);

defined( 'ABSPATH' ) || exit;

/**
 * @var array<string, mixed>        $attributes
 * @var Vitrin\Cart\FreeShipping    $free_shipping
 * @var Vitrin\Assets\FeatureLoader $loader
 */
$show_bar = ( new Vitrin\Blocks\BlockAttributes( $attributes ) )->flag( 'showBar', true );
$offer    = $free_shipping->for_new_visitor();
$loader->need( 'cart' );

// Without an offer the wrapper stays, empty and hidden: a shopper's own zone may have one.
printf( '<div %s data-vitrin="cart" data-bar="%d">', wp_kses_data( get_block_wrapper_attributes() ), (int) $show_bar );
if ( $offer ) :
	?>
	<div class="vitrin-shipping<?php echo $offer['reached'] ? ' vitrin-shipping--reached' : ''; ?>">
		<p class="vitrin-shipping__message"><?php echo esc_html( $offer['message'] ); ?></p>
		<?php if ( $show_bar ) : ?>
			<div class="vitrin-shipping__track"><div class="vitrin-shipping__fill" style="inline-size:<?php echo (int) $offer['percent']; ?>%"></div></div>
		<?php endif; ?>
	</div>
	<?php
endif;
echo '</div>';
