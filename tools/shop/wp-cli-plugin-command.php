<?php
/**
 * Under WP-CLI, WooCommerce exits without a word unless this class exists, since its `wp wc com extension` extends it.
 * It belongs to `wp plugin`, which the framework does not bundle and Vitrin does not use.
 */

declare(strict_types=1);

abstract class Plugin_Command {}
