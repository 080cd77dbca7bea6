<?php
/**
 * The little of WP-CLI that Vitrin calls, for PHPStan. Nothing runs this file.
 */

// phpcs:disable Generic.Files.OneObjectStructurePerFile -- Signatures in two namespaces.

declare(strict_types=1);

namespace {
	final class WP_CLI {
		public static function add_command( string $name, object|string $command ): void {}

		public static function line( string $message ): void {}

		public static function log( string $message ): void {}

		public static function success( string $message ): void {}

		public static function warning( string $message ): void {}

		public static function error( string $message ): never {
			exit( 1 );
		}
	}
}

namespace WP_CLI {
	final class Formatter {
		/**
		 * @param array<string, mixed> $options
		 * @param list<string>         $fields
		 */
		public function __construct( public array $options, public array $fields ) {}

		/** @param array<string, mixed> $item */
		public function display_item( array $item ): void {}

		/** @param list<array<string, mixed>> $items */
		public function display_items( array $items ): void {}
	}
}
