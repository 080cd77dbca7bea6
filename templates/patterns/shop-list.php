<?php
/**
 * The toolbar, filters and grid of the template part that every product archive shares.
 */

declare(strict_types=1);

defined( 'ABSPATH' ) || exit;
?>
<!-- wp:group {"layout":{"type":"default"}} -->
<div class="wp-block-group"><!-- wp:vitrin/shop-toolbar /-->

<!-- wp:group {"style":{"spacing":{"blockGap":"3rem"}},"layout":{"type":"flex","flexWrap":"nowrap","verticalAlignment":"top"}} -->
<div class="wp-block-group"><!-- wp:vitrin/product-filters /-->

<!-- wp:vitrin/product-grid {"kind":"archive","perPage":24,"columns":3,"showLowestPrice":true} /--></div>
<!-- /wp:group --></div>
<!-- /wp:group -->
