<?php
/**
 * A card on a tinted ground, with its button always in sight.
 */

declare(strict_types=1);

defined( 'ABSPATH' ) || exit;
?>
<!-- wp:group {"style":{"color":{"background":"#a08a641a"},"spacing":{"padding":{"top":"0.625rem","right":"0.625rem","bottom":"0.625rem","left":"0.625rem"},"blockGap":"0.25rem"}},"layout":{"type":"flex","orientation":"vertical","justifyContent":"stretch"}} -->
<div class="wp-block-group has-background" style="background-color:#a08a641a;padding-top:0.625rem;padding-right:0.625rem;padding-bottom:0.625rem;padding-left:0.625rem"><!-- wp:vitrin/card-image {"imageRatio":"1/1"} -->
<!-- wp:vitrin/card-badges /-->

<!-- wp:vitrin/wishlist-button {"showLabel":false} /-->
<!-- /wp:vitrin/card-image -->

<!-- wp:vitrin/card-title /-->

<!-- wp:vitrin/card-price /-->

<!-- wp:vitrin/card-swatches /-->

<!-- wp:vitrin/card-button /--></div>
<!-- /wp:group -->
