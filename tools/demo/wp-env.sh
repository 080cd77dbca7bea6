#!/bin/sh
# Runs inside wp-env's container after each start. The installer does nothing the second time.
set -e
wp plugin activate vitrin
wp eval 'ini_set( "memory_limit", "1G" ); require WP_PLUGIN_DIR . "/vitrin/tools/demo/install.php";'
wp rewrite flush --hard
