<?php
/**
 * The little of WP-CLI that Vitrin calls, for PHPStan.
 */

declare(strict_types=1);

final class WP_CLI {
	public static function add_command( string $name, callable $callback ): void {}

	public static function log( string $message ): void {}

	public static function success( string $message ): void {}

	public static function error( string $message ): void {}
}
