<?php
declare(strict_types=1);

namespace Vitrin\Demo;

spl_autoload_register(
	static function ( string $name ): void {
		if ( str_starts_with( $name, __NAMESPACE__ . '\\' ) ) {
			require __DIR__ . '/' . substr( $name, strlen( __NAMESPACE__ ) + 1 ) . '.php';
		}
	}
);

require_once ABSPATH . 'wp-admin/includes/admin.php';
