<?php
declare(strict_types=1);

namespace Vitrin\Http;

/**
 * A request that the browser makes ahead of a click, to prefetch or prerender a page that may never be shown.
 *
 * @internal
 */
final class Speculation {
	public static function is_request(): bool {
		return isset( $_SERVER['HTTP_SEC_PURPOSE'] );
	}
}
