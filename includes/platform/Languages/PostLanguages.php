<?php
declare(strict_types=1);

namespace Vitrin\Languages;

/**
 * A plugin that keeps a post, and a term, for each language.
 *
 * @internal
 */
interface PostLanguages extends LanguagePlugin {
	public function translates( string $post_type ): bool;

	/** The translation of a post, or the post itself if it has none. */
	public function post_in( int $id, string $code ): int;

	/** The translation of a term, or the term itself if it has none. */
	public function term_in( int $id, string $taxonomy, string $code ): int;

	/**
	 * @param list<int> $ids Of products.
	 * @return array<int, list<string>>|null By ID, the languages whose lists may show each. Null if a read failed.
	 */
	public function languages_of( array $ids ): ?array;

	/**
	 * The term that the current language's posts have, so that a list need not ask the database for them. Null for a
	 * plugin that keeps languages in another way, and narrows each query itself.
	 *
	 * @return array{taxonomy: string, id: int}|null
	 */
	public function language_term(): ?array;

	/** @param array<mixed> $clause Of a `tax_query`. Whether it asks for that term and nothing else. */
	public function is_language_clause( array $clause ): bool;

	/** @return list<string> The plugin's own taxonomies that tie translations together, with a term for each post. */
	public function linking_taxonomies(): array;

	/**
	 * Runs something with no current language, so that queries find the posts of all.
	 *
	 * @template T
	 * @param callable(): T $work
	 * @return T
	 */
	public function in_all( callable $work ): mixed;

	/** A text that belongs to no post, as the owner has translated it among the plugin's strings. */
	public function string( string $text ): string;
}
