<?php
/**
 * A card with the facts to compare by: category, rating, description and stock.
 */

declare(strict_types=1);

defined( 'ABSPATH' ) || exit;
?>
<!-- wp:vitrin/card-image {"imageRatio":"4/5"} -->
<!-- wp:vitrin/card-badges /-->

<!-- wp:vitrin/wishlist-button {"showLabel":false} /-->

<!-- wp:vitrin/quick-view /-->
<!-- /wp:vitrin/card-image -->

<!-- wp:group {"style":{"spacing":{"blockGap":"0.25rem"}},"layout":{"type":"flex","justifyContent":"space-between","verticalAlignment":"top"}} -->
<div class="wp-block-group"><!-- wp:vitrin/card-terms {"taxonomy":"product_cat"} /-->

<!-- wp:vitrin/card-rating /--></div>
<!-- /wp:group -->

<!-- wp:vitrin/card-title /-->

<!-- wp:vitrin/card-excerpt {"words":12} /-->

<!-- wp:vitrin/card-price /-->

<!-- wp:vitrin/card-swatches /-->

<!-- wp:vitrin/card-stock /-->

<!-- wp:vitrin/card-button /-->
