<?php
/**
 * Loads the site at `VITRIN_SITE` from the command line.
 */

declare(strict_types=1);

$_SERVER += [
	'HTTP_HOST'   => 'localhost',
	'SERVER_NAME' => 'localhost',
	'REMOTE_ADDR' => '127.0.0.1',
	'REQUEST_URI' => '/',
];

// WordPress would answer a fatal error with a web page and exit code 0.
define( 'WP_DISABLE_FATAL_ERROR_HANDLER', true );

require getenv( 'VITRIN_SITE' ) . '/wp-load.php';

// phpcs:ignore WordPress.PHP.IniSet -- A command's errors belong on the terminal.
ini_set( 'display_errors', 'stderr' );
