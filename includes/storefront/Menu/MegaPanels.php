<?php
declare(strict_types=1);

namespace Vitrin\Menu;

use Vitrin\Blocks\BlockAttributes;
use Vitrin\Markup\DeferredMedia;
use WP_Block;

/**
 * Matches a menu's mega panels to its items. A panel stores both its item's key and its label, since only the label
 * survives a switch between a classic menu and a navigation.
 *
 * @internal
 */
final class MegaPanels {
	/** @var array<string, MenuItem>|null */
	private ?array $named = null;

	/**
	 * @param WP_Block   $menu  Registered with `skip_inner_blocks`.
	 * @param list<MenuItem> $items Its top level.
	 */
	public function __construct( private readonly WP_Block $menu, private readonly array $items ) {}

	public function html_for( MenuItem $item ): string {
		$html = '';
		foreach ( $this->inner( true ) as $panel ) {
			$settings  = new BlockAttributes( $panel['attrs'] );
			$named     = $this->named();
			$label_key = 'label:' . mb_strtolower( $settings->text( 'item' ) );
			if ( ( $named[ $settings->text( 'itemKey' ) ] ?? $named[ $label_key ] ?? null ) === $item ) {
				$html .= render_block( $panel );
			}
		}
		return '' === $html ? '' : DeferredMedia::in( $html );
	}

	/** The menu's other blocks, which go below its items. */
	public function html_of_rest(): string {
		return implode( '', array_map( 'render_block', $this->inner( false ) ) );
	}

	/**
	 * For the editor, which places the panels the same way.
	 *
	 * @return list<array{label: string, key: string, names: list<string>}>
	 */
	public function describe_items(): array {
		return array_map(
			fn( MenuItem $item ): array => [
				'label' => $item->label,
				'key'   => $item->key,
				'names' => array_keys( $this->named(), $item, true ),
			],
			$this->items
		);
	}

	/** @return array<array<string, mixed>> */
	private function inner( bool $are_panels ): array {
		return array_filter(
			$this->menu->parsed_block['innerBlocks'] ?? [],
			static fn( array $block ): bool => ( 'vitrin/mega-panel' === $block['blockName'] ) === $are_panels
		);
	}

	/**
	 * @return array<string, MenuItem> The items by every key and label that they have or have had. A label that two
	 *         have had belongs to the first.
	 */
	private function named(): array {
		if ( null === $this->named ) {
			$by_key   = array_column( array_reverse( $this->items ), null, 'key' );
			$by_label = [];
			foreach ( $this->items as $item ) {
				$by_label[ $item->label_key() ] ??= $item;
			}
			$renamed     = array_map(
				static fn( array $keys ): ?MenuItem =>
					$by_key[ (string) current( array_intersect( $keys, array_keys( $by_key ) ) ) ] ?? null,
				MenuRenames::all()
			);
			$this->named = $by_key + array_filter( $renamed ) + $by_label;
		}
		return $this->named;
	}
}
