<?php
declare(strict_types=1);

namespace Vitrin\Campaign;

use WP_Block;

/** The blocks inside a bar or a popup. */
final class Content {
	/** They belong to the words before them. */
	private const COMPANIONS = [ 'vitrin/countdown', 'core/buttons' ];

	public function __construct( private readonly WP_Block $block ) {}

	/** A dismissal is remembered under this, so that new words or a new start show again. */
	public function key(): string {
		return substr( md5( (string) wp_json_encode( [ $this->block->attributes['startsAt'] ?? '', $this->block->parsed_block['innerBlocks'] ?? [] ] ) ), 0, 8 );
	}

	/** @return list<string> Each as HTML. The block must be registered with `skip_inner_blocks`, or they are rendered twice. */
	public function messages(): array {
		$messages = [];
		foreach ( $this->block->parsed_block['innerBlocks'] ?? [] as $inner ) {
			$html = trim( render_block( $inner ) );
			if ( self::is_blank( $html ) ) {
				continue;
			}
			$messages[] = ( in_array( $inner['blockName'], self::COMPANIONS, true ) ? array_pop( $messages ) : '' ) . $html;
		}
		return $messages;
	}

	public static function is_blank( string $html ): bool {
		return '' === trim( (string) preg_replace( '#<(p|h\d)\b[^>]*>\s*</\1>#', '', $html ) );
	}
}
