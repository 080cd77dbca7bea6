<?php
declare(strict_types=1);

namespace Vitrin\LeanPages;

use WP_HTML_Tag_Processor;

/**
 * A `script` or `link` of the finished page.
 *
 * @internal
 */
final class PrintedTag {
	public readonly string $id;
	private readonly WP_HTML_Tag_Processor $tag;

	public function __construct( public readonly string $html ) {
		$this->tag = new WP_HTML_Tag_Processor( $html );
		$this->tag->next_tag();
		$this->id = $this->text( 'id' );
	}

	public function has( string $attribute ): bool {
		return null !== $this->tag->get_attribute( $attribute );
	}

	public function text( string $attribute ): string {
		$value = $this->tag->get_attribute( $attribute );
		return is_string( $value ) ? $value : '';
	}

	/** What stands between a script's tags. */
	public function code(): string {
		return $this->tag->get_modifiable_text();
	}
}
