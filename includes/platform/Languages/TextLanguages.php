<?php
declare(strict_types=1);

namespace Vitrin\Languages;

/**
 * A plugin that keeps content in one language, and translates the texts of a page on its way out.
 *
 * @internal
 */
interface TextLanguages extends LanguagePlugin {
	/**
	 * @param list<string> $texts Plain text, each as a page has it between two tags.
	 * @return array<int|string, string> The translations that exist, by their text.
	 */
	public function translations( array $texts, string $code ): array;

	/** @param list<string> $texts The owner's, which no page shows. The plugin lists them for translation. */
	public function offer( array $texts ): void;

	/** Has the plugin leave a text of this page alone, since it is translated already. */
	public function keep( string $text ): void;

	/** Whether the page is being shown in the plugin's editor, where a translator must see the original texts. */
	public function is_editing(): bool;

	/** An address in another language than the page's, as a link must have it for the plugin to leave it so. */
	public function link_to_other( string $url ): string;

	/** A text from gettext, without the marks that the plugin puts around it until the page is sent. */
	public function unmarked( string $text ): string;
}
