<?php
declare(strict_types=1);

namespace Vitrin\Multilingual;

use Vitrin\Languages\Languages;
use Vitrin\Markup\BlockWords;
use WP_HTML_Tag_Processor;

/**
 * Puts blocks that every language shares, such as the header's, into the visitor's language as they are rendered. The
 * owner's own translation of a text comes first, and then ours of a pattern's words.
 *
 * @internal
 */
final class TranslatedBlocks {
	/** @var array<string, array<string, string>> By language. */
	private array $words = [];

	public function register(): void {
		add_filter( 'render_block_data', [ $this, 'translate' ] );
	}

	/**
	 * @param array<string, mixed> $block
	 * @return array<string, mixed>
	 */
	public function translate( array $block ): array {
		if ( Languages::of_texts()?->is_editing() ) {
			// The translator's editor finds no text that is only in a data attribute.
			$names = BlockWords::ATTRIBUTES[ $block['blockName'] ?? '' ] ?? [];
			$texts = wp_array_slice_assoc( $block['attrs'] ?? [], array_intersect( $names, [ 'label', 'backLabel' ] ) );
			Languages::of_texts()->offer( array_values( array_filter( array_filter( $texts, 'is_string' ) ) ) );
			return $block;
		}
		if ( ! Languages::is_translating() ) {
			return $block;
		}
		$new = BlockWords::replace( $block, $this->text( ... ) );
		// A post has a language, and its author's links are as they were meant.
		if (
			Languages::of_posts() && ! doing_filter( 'the_content' ) && str_contains( $new['innerHTML'] ?? '', 'href=' )
		) {
			$new['innerContent'] = array_map( self::links( ... ), $new['innerContent'] );
		}
		if ( ( $new['attrs'] ?? [] ) !== ( $block['attrs'] ?? [] ) ) {
			$new['attrs']['metadata'][ BlockWords::STORED ] ??= $block['attrs'];
		}
		return $new;
	}

	private function text( string $text ): string {
		$own = Languages::of_posts()?->string( $text ) ?? $text;
		$new = $own === $text ? $this->pattern_words()[ $text ] ?? $text : $own;
		if ( $new !== $text ) {
			Languages::of_texts()?->keep( $new );
		}
		return $new;
	}

	/** @return array<string, string> */
	private function pattern_words(): array {
		$code = Languages::current();
		if ( ! isset( $this->words[ $code ] ) ) {
			$locales = Languages::plugin()?->locales() ?? [];
			$words   = PatternWords::between( array_slice( array_values( $locales ), 0, 1 ), $locales[ $code ] ?? '' );
			// What the owner has translated is left to the plugin, which finds it in the page.
			$theirs = Languages::of_texts()?->translations( array_map( 'strval', array_keys( $words ) ), $code ) ?? [];

			$this->words[ $code ] = array_diff_key( $words, $theirs );
		}
		return $this->words[ $code ];
	}

	private static function links( mixed $html ): mixed {
		if ( ! is_string( $html ) ) {
			return $html;
		}
		$tags = new WP_HTML_Tag_Processor( $html );
		while ( $tags->next_tag( [ 'tag_name' => 'a' ] ) ) {
			$url = $tags->get_attribute( 'href' );
			// A link with `hreflang` is meant to lead to another language.
			$target = is_string( $url ) && null === $tags->get_attribute( 'hreflang' )
				? Languages::target_of( $url )
				: '';
			if ( '' !== $target ) {
				$tags->set_attribute( 'href', Languages::link( (string) $url, $target ) );
			}
		}
		return $tags->get_updated_html();
	}
}
