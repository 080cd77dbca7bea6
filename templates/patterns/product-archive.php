<?php
/**
 * The shop, and the archives of categories, tags, brands and attributes.
 */

declare(strict_types=1);

defined( 'ABSPATH' ) || exit;
?>
<!-- wp:template-part {"slug":"header","tagName":"header"} /-->

<!-- wp:group {"tagName":"main","style":{"spacing":{"padding":{"bottom":"4rem"}}},"layout":{"type":"constrained"}} -->
<main class="wp-block-group" style="padding-bottom:4rem"><!-- wp:woocommerce/breadcrumbs /-->

<?php if ( isset( $heading ) ) : ?>
	<?php echo $heading; // phpcs:ignore WordPress.Security.EscapeOutput -- A block comment of the pattern that includes this one. ?>
<?php else : ?>
<!-- wp:query-title {"type":"archive","showPrefix":false,"align":"wide","style":{"typography":{"fontSize":"clamp(2.125rem, 4vw, 3rem)"}}} /-->

<!-- wp:term-description {"align":"wide"} /-->
<?php endif; ?>

<!-- wp:woocommerce/store-notices /-->

<!-- wp:template-part {"slug":"vitrin-shop","align":"wide"} /--></main>
<!-- /wp:group -->

<!-- wp:template-part {"slug":"footer","tagName":"footer"} /-->
