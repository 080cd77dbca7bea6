<?php
declare(strict_types=1);

namespace Vitrin\Access;

use Vitrin\Wiring\Subject;

/**
 * What a visitor may see of the shop, on pages and through public routes.
 *
 * @internal
 */
final class AccessSubject implements Subject {
	public readonly PublicRoutes $routes;

	public function __construct() {
		$this->routes = new PublicRoutes();
	}

	public function register(): void {
		( new ComingSoonGate() )->register();
		$this->routes->register();
	}
}
