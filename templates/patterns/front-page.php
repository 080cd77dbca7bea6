<?php
/**
 * A page whose content starts right under the header.
 */

declare(strict_types=1);

defined( 'ABSPATH' ) || exit;
?>
<!-- wp:template-part {"slug":"header","tagName":"header"} /-->

<!-- wp:group {"tagName":"main","style":{"spacing":{"margin":{"top":"0"},"padding":{"bottom":"4rem"}}}} -->
<main class="wp-block-group" style="margin-top:0;padding-bottom:4rem"><!-- wp:post-content {"layout":{"type":"constrained"}} /--></main>
<!-- /wp:group -->

<!-- wp:template-part {"slug":"footer","tagName":"footer"} /-->
