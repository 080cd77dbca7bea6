<?php
/**
 * A card that is mostly its picture, with the buttons on it.
 */

declare(strict_types=1);

defined( 'ABSPATH' ) || exit;
?>
<!-- wp:vitrin/card-image -->
<!-- wp:vitrin/card-badges /-->

<!-- wp:vitrin/wishlist-button {"showLabel":false} /-->

<!-- wp:vitrin/quick-view /-->

<!-- wp:vitrin/card-button /-->
<!-- /wp:vitrin/card-image -->

<!-- wp:vitrin/card-title /-->

<!-- wp:vitrin/card-price /-->

<!-- wp:vitrin/card-swatches /-->

<!-- wp:vitrin/card-rating /-->
