<?php
/**
 * A header with a menu. In a shop it has the free shipping offer above it, and search, account and cart.
 */

declare(strict_types=1);

defined( 'ABSPATH' ) || exit;

$has_shop = ( new Vitrin\Commerce\WooCommerceStatus() )->is_usable();
?>
<?php if ( $has_shop ) : ?>
<!-- wp:vitrin/free-shipping-bar {"showBar":false,"align":"full","backgroundColor":"contrast","textColor":"base","style":{"typography":{"textAlign":"center","fontSize":"0.8125rem"},"spacing":{"padding":{"top":"0.5rem","bottom":"0.5rem"}}}} /-->
<?php endif; ?>

<!-- wp:vitrin/header -->
<!-- wp:site-title {"level":0} /-->

<!-- wp:vitrin/menu -->
<!-- wp:vitrin/locale-switcher {"layout":"inline"} /-->
<!-- /wp:vitrin/menu -->
<?php if ( $has_shop ) : ?>

<!-- wp:group {"style":{"spacing":{"blockGap":"0"}},"layout":{"type":"flex","flexWrap":"nowrap"}} -->
<div class="wp-block-group"><!-- wp:vitrin/locale-switcher {"hideOnPhones":true} /-->

<!-- wp:vitrin/product-search {"layout":"icon"} /-->

<!-- wp:vitrin/account-button /-->

<!-- wp:vitrin/wishlist-link /-->

<!-- wp:vitrin/mini-cart /--></div>
<!-- /wp:group -->
<?php else : ?>
<!-- wp:vitrin/locale-switcher {"hideOnPhones":true} /-->
<?php endif; ?>
<!-- /wp:vitrin/header -->
