<?php
/**
 * The product page.
 */

declare(strict_types=1);

defined( 'ABSPATH' ) || exit;

$linked = static fn( string $kind, string $heading ): string => get_comment_delimited_block_content(
	'vitrin/product-grid',
	[
		'kind'    => $kind,
		'heading' => $heading,
		'layout'  => 'slider',
		'align'   => 'wide',
		'style'   => [ 'spacing' => [ 'margin' => [ 'top' => '4rem' ] ] ],
	],
	''
);
?>
<!-- wp:template-part {"slug":"header","tagName":"header"} /-->

<!-- wp:group {"tagName":"main","style":{"spacing":{"padding":{"bottom":"4rem"}}},"layout":{"type":"constrained"}} -->
<main class="wp-block-group" style="padding-bottom:4rem"><!-- wp:woocommerce/breadcrumbs /-->

<!-- wp:woocommerce/store-notices /-->

<!-- wp:columns {"align":"wide","style":{"spacing":{"blockGap":{"top":"1.5rem","left":"clamp(2rem, 5vw, 5rem)"}}}} -->
<div class="wp-block-columns alignwide"><!-- wp:column {"width":"54%"} -->
<div class="wp-block-column" style="flex-basis:54%"><!-- wp:vitrin/product-gallery {"thumbnails":"beside","sticky":"gallery"} /--></div>
<!-- /wp:column -->

<!-- wp:column {"width":"46%"} -->
<div class="wp-block-column" style="flex-basis:46%"><!-- wp:post-title {"level":1,"style":{"typography":{"fontSize":"clamp(1.875rem, 3vw, 2.75rem)"}},"__woocommerceNamespace":"woocommerce/product-query/product-title"} /-->

<!-- wp:woocommerce/product-rating {"isDescendentOfSingleProductTemplate":true,"style":{"spacing":{"margin":{"top":"0.5rem"}}}} /-->

<!-- wp:vitrin/size-guide /-->

<!-- wp:vitrin/add-to-cart {"showLowestPrice":true,"style":{"spacing":{"margin":{"top":"0.75rem"}}}} /-->

<!-- wp:vitrin/stock-alert /-->

<!-- wp:group {"style":{"spacing":{"margin":{"top":"0"},"blockGap":{"top":"0","left":"1.75rem"}}},"layout":{"type":"flex"}} -->
<div class="wp-block-group" style="margin-top:0"><!-- wp:vitrin/wishlist-button /-->

<!-- wp:vitrin/compare-button /--></div>
<!-- /wp:group -->

<!-- wp:post-excerpt {"excerptLength":100,"__woocommerceNamespace":"woocommerce/product-query/product-summary"} /-->

<!-- wp:woocommerce/product-meta -->
<div class="wp-block-woocommerce-product-meta"><!-- wp:post-terms {"term":"product_cat","fontSize":"small"} /--></div>
<!-- /wp:woocommerce/product-meta -->

<!-- wp:group {"metadata":{"name":<?php echo wp_json_encode( __( 'Delivery and returns', 'vitrin' ) ); ?>},"style":{"spacing":{"blockGap":"0.5rem"}}} -->
<div class="wp-block-group"><!-- wp:vitrin/delivery-estimate /-->

<!-- wp:vitrin/free-shipping-bar {"showBar":false} /--></div>
<!-- /wp:group -->

<!-- wp:vitrin/product-tabs {"layout":"accordion"} /-->

<!-- wp:vitrin/product-safety /--></div>
<!-- /wp:column --></div>
<!-- /wp:columns -->

<!-- wp:vitrin/bought-together {"align":"wide","style":{"spacing":{"margin":{"top":"4rem"}}}} /-->

<!-- wp:vitrin/reviews {"align":"wide","style":{"spacing":{"margin":{"top":"4rem"}}}} /-->

<?php
$rows = [
	$linked( 'up-sells', __( 'You may also like', 'vitrin' ) ),
	$linked( 'cross-sells', __( 'Goes well with', 'vitrin' ) ),
	$linked( 'related', __( 'Related products', 'vitrin' ) ),
	$linked( 'recently-viewed', __( 'Recently viewed', 'vitrin' ) ),
];
// phpcs:ignore WordPress.Security.EscapeOutput -- Block comments, which WordPress has encoded.
echo implode( "\n\n", $rows );
?>

<!-- wp:vitrin/sticky-product-bar /--></main>
<!-- /wp:group -->

<!-- wp:template-part {"slug":"footer","tagName":"footer"} /-->
