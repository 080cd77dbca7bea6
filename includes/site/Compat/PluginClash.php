<?php
declare(strict_types=1);

namespace Vitrin\Compat;

/**
 * One way in which other plugins work against Vitrin, in words for the owner.
 *
 * @internal
 */
final class PluginClash {
	/** @param list<string> $plugins Their names. */
	public function __construct(
		public readonly string $title,
		public readonly string $advice,
		public readonly array $plugins,
		public readonly bool $stops_orders = false,
	) {}
}
