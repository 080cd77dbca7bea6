<?php
/**
 * A checkout with nothing to lead the shopper away, but a way back to the cart.
 */

declare(strict_types=1);

defined( 'ABSPATH' ) || exit;
?>
<!-- wp:group {"tagName":"header","style":{"spacing":{"padding":{"top":"1.25rem","bottom":"1.25rem"}},"border":{"bottom":{"color":"#8883","width":"1px"}}},"layout":{"type":"constrained"}} -->
<header class="wp-block-group" style="border-bottom-color:#8883;border-bottom-width:1px;padding-top:1.25rem;padding-bottom:1.25rem"><!-- wp:group {"align":"wide","layout":{"type":"flex","justifyContent":"space-between"}} -->
<div class="wp-block-group alignwide"><!-- wp:site-title {"level":0} /-->

<!-- wp:paragraph {"fontSize":"small"} -->
<p class="has-small-font-size"><a href="<?php echo esc_url( wp_make_link_relative( wc_get_cart_url() ) ); ?>"><?php esc_html_e( 'View cart', 'vitrin' ); ?></a></p>
<!-- /wp:paragraph --></div>
<!-- /wp:group --></header>
<!-- /wp:group -->

<!-- wp:woocommerce/page-content-wrapper {"page":"checkout"} -->
<!-- wp:group {"tagName":"main","style":{"spacing":{"padding":{"top":"1rem","bottom":"4rem"}}},"layout":{"type":"constrained"}} -->
<main class="wp-block-group" style="padding-top:1rem;padding-bottom:4rem"><!-- wp:post-title {"level":1,"align":"wide","style":{"typography":{"fontSize":"2rem"}}} /-->

<!-- wp:woocommerce/store-notices /-->

<!-- wp:post-content {"align":"wide"} /--></main>
<!-- /wp:group -->
<!-- /wp:woocommerce/page-content-wrapper -->
