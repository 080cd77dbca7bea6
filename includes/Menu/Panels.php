<?php
declare(strict_types=1);

namespace Vitrin\Menu;

use Vitrin\Blocks\Attributes;
use Vitrin\Markup\DeferredMedia;
use WP_Block;

/** A menu's mega panels. Each names its item by its label, which survives a change to another kind of menu. */
final class Panels {
	/** @param WP_Block $menu Registered with `skip_inner_blocks`. */
	public function __construct( private readonly WP_Block $menu ) {}

	public function html_for( Item $item ): string {
		$html = '';
		foreach ( $this->menu->parsed_block['innerBlocks'] ?? [] as $panel ) {
			if ( mb_strtolower( ( new Attributes( $panel['attrs'] ) )->text( 'item' ) ) === mb_strtolower( $item->label ) ) {
				$html .= render_block( $panel );
			}
		}
		return '' === $html ? '' : DeferredMedia::in( $html );
	}
}
