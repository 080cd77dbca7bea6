<?php
declare(strict_types=1);

namespace Vitrin\Languages;

/**
 * What Vitrin needs of any language plugin. Each is also one of the two kinds: PostLanguages or TextLanguages.
 *
 * @internal
 */
interface LanguagePlugin {
	/**
	 * @return array<string, string> The locale of each language by its code, the default first. Unpublished ones too.
	 */
	public function locales(): array;

	/** The code of this request's language. */
	public function current(): string;

	/** @return list<Language> Those that a visitor may choose. */
	public function offered(): array;

	/** The site's root in the current language, where searches go. It may have a query. */
	public function home_url(): string;

	/** The page that is being shown, in a language. Null if it has no translation. */
	public function page_in( string $code ): ?string;

	/** The front page in a language. */
	public function front_page_in( string $code ): string;

	/**
	 * Runs something with another current language. WordPress's locale is the caller's to switch.
	 *
	 * @template T
	 * @param callable(): T $work
	 * @return T
	 */
	public function in( string $code, callable $work ): mixed;
}
