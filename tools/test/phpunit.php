<?php
/**
 * Starts PHPUnit. Its own program refuses a PHP without mbstring, which Vitrin is tested on too.
 */

declare(strict_types=1);

// A test that runs in a process of its own loads PHPUnit from there.
define( 'PHPUNIT_COMPOSER_INSTALL', dirname( __DIR__, 2 ) . '/vendor/autoload.php' );
require PHPUNIT_COMPOSER_INSTALL;

// phpcs:ignore WordPress.Security.EscapeOutput -- An exit code.
exit( ( new PHPUnit\TextUI\Application() )->run( $argv ) );
