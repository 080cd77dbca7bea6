<?php
declare(strict_types=1);

namespace Vitrin\Languages;

/**
 * One of a site's languages.
 *
 * @internal
 */
final class Language {
	/**
	 * @param string $code   As the language plugin names it, such as `sv` or `sv_SE`.
	 * @param string $locale WordPress's, such as `sv_SE`.
	 * @param string $name   In the language itself.
	 */
	public function __construct(
		public readonly string $code,
		public readonly string $locale,
		public readonly string $name,
	) {}
}
