<?php
/**
 * The file that WordPress loads for a page that is made of blocks, between a classic theme's header and footer.
 */

declare(strict_types=1);

defined( 'ABSPATH' ) || exit;

Vitrin\Classic\FramedPage::render();
