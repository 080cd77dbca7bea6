<?php
/**
 * A tall card with the brand above the name, and all of it centred.
 */

declare(strict_types=1);

defined( 'ABSPATH' ) || exit;
?>
<!-- wp:vitrin/card-image {"imageRatio":"2/3"} -->
<!-- wp:vitrin/card-badges /-->

<!-- wp:vitrin/wishlist-button {"showLabel":false} /-->

<!-- wp:vitrin/card-button /-->
<!-- /wp:vitrin/card-image -->

<!-- wp:vitrin/card-terms {"style":{"typography":{"textAlign":"center","textTransform":"uppercase","letterSpacing":"0.12em","fontSize":"0.6875rem"}}} /-->

<!-- wp:vitrin/card-title {"style":{"typography":{"textAlign":"center"}}} /-->

<!-- wp:vitrin/card-price {"style":{"typography":{"textAlign":"center"}}} /-->

<!-- wp:vitrin/card-swatches {"style":{"typography":{"textAlign":"center"}}} /-->
