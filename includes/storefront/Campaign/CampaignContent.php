<?php
declare(strict_types=1);

namespace Vitrin\Campaign;

use WP_Block;

/**
 * The blocks inside a campaign. The campaign's `block.json` must support `vitrinRendersInnerBlocks`, so that WordPress
 * does not render them before the start.
 *
 * @internal
 */
final class CampaignContent {
	/** Blocks that join the message before them, instead of being a message of their own. */
	private const COMPANIONS = [ 'vitrin/countdown', 'core/buttons' ];

	public function __construct( private readonly WP_Block $block ) {}

	/** A hash of the content and the start. Dismissals are stored by it, so changed words or a new start show again. */
	public function key(): string {
		$content = [ $this->block->attributes['startsAt'] ?? '', $this->block->parsed_block['innerBlocks'] ?? [] ];
		return substr( md5( (string) wp_json_encode( $content ) ), 0, 8 );
	}

	/**
	 * Identifies the block on a later copy of the page, even if its dates have changed. It is salted, so that a coupon
	 * code in it cannot be guessed from the hash.
	 */
	public function identity(): string {
		$own = array_diff_key(
			$this->block->parsed_block['attrs'] ?? [],
			array_flip( [ 'startsAt', 'endsAt', 'className' ] )
		);
		return $this->block->name . ' ' . substr(
			wp_hash( (string) wp_json_encode( [ $own, $this->block->parsed_block['innerBlocks'] ?? [] ] ) ),
			0,
			8
		);
	}

	public function html(): string {
		return $this->joined( 'render_block' );
	}

	/** Whether there is more than the empty paragraph that the editor starts with. Nothing is rendered to find out. */
	public function has_any(): bool {
		return ! self::is_blank(
			(string) preg_replace( '#<!-- /?wp:(paragraph|heading) .*?-->#s', '', $this->joined( 'serialize_block' ) )
		);
	}

	/** @return list<string> Each as HTML. */
	public function messages(): array {
		$messages = [];
		foreach ( $this->block->parsed_block['innerBlocks'] ?? [] as $inner ) {
			$html = trim( render_block( $inner ) );
			if ( self::is_blank( $html ) ) {
				continue;
			}
			// A block that has not started prints only a hidden marker, which by itself would be an empty message.
			$joins      = in_array( $inner['blockName'], self::COMPANIONS, true )
				|| str_starts_with( $html, '<span hidden' );
			$messages[] = ( $joins ? array_pop( $messages ) : '' ) . $html;
		}
		return $messages;
	}

	public static function is_blank( string $html ): bool {
		return '' === trim( (string) preg_replace( '#<(p|h\d)\b[^>]*>\s*</\1>#', '', $html ) );
	}

	/** @param 'render_block'|'serialize_block' $print */
	private function joined( string $print ): string {
		$inner = $this->block->parsed_block['innerBlocks'] ?? [];
		$text  = '';
		foreach ( $this->block->parsed_block['innerContent'] ?? [] as $chunk ) {
			$text .= $chunk ?? $print( array_shift( $inner ) );
		}
		return $text;
	}
}
