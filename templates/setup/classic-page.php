<?php
/**
 * A page that does not exist yet, between a classic theme's header and footer, for the welcome screen's preview.
 */

declare(strict_types=1);

defined( 'ABSPATH' ) || exit;

$vitrin_content = do_blocks( (string) $GLOBALS['_wp_current_template_content'] );

get_header();
// phpcs:ignore WordPress.Security.EscapeOutput -- Rendered blocks.
echo "<div class=\"entry-content\">$vitrin_content</div>";
get_footer();
