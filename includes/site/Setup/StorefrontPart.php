<?php
declare(strict_types=1);

namespace Vitrin\Setup;

/**
 * One part of the storefront that the welcome screen offers.
 *
 * @internal
 */
final class StorefrontPart {
	/**
	 * @param array<string, string>                                   $templates Each template's pattern, by
	 *         `<post type>:<slug>`.
	 * @param array<string, bool>                                     $settings  Of Vitrin's, those that it switches.
	 * @param array{slug: string, title: string, content: string}|null $page      A page that it adds.
	 * @param string                                                  $obstacle  Why this site cannot have it.
	 */
	public function __construct(
		public readonly string $name,
		public readonly string $title,
		public readonly string $description,
		public readonly array $templates = [],
		public readonly array $settings = [],
		public readonly ?array $page = null,
		public readonly string $obstacle = '',
	) {}
}
