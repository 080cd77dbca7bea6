<?php
declare(strict_types=1);

namespace Vitrin\CardBlocks;

use Vitrin\Access\CurrentProduct;
use Vitrin\Blocks\BlockAttributes;
use Vitrin\Cards\CardRenderer;
use Vitrin\Catalog\Card;
use Vitrin\Catalog\CardOptions;
use Vitrin\Markup\Html;
use WP_Block;

/**
 * Renders a card's block where no design has done it beforehand: on a product's page, about a chosen product, inside a
 * block that is rendered for each card, or in the editor.
 *
 * @internal
 */
final class PartBlockRenderer {
	public function __construct(
		private readonly CardParts $parts,
		private readonly CardDesigns $designs,
		private readonly CardRenderer $cards,
	) {}

	public function register(): void {
		// phpcs:ignore WordPress.Security.NonceVerification -- It changes only how a preview looks.
		if ( isset( $_GET['vitrin-on-card'] ) ) {
			add_filter( 'register_block_type_args', [ $this, 'preview_as_part' ], 9, 2 );
		}
	}

	/**
	 * The heart and the quick view look otherwise on a card, and the editor says when it previews them on one.
	 *
	 * @param array<string, mixed> $args
	 * @return array<string, mixed>
	 */
	public function preview_as_part( array $args, string $name ): array {
		$render = fn( mixed $attributes, mixed $content, WP_Block $block ): string =>
			Html::capture( fn() => $this->render( $block ) );

		return $this->parts->find( $name ) ? [ 'render_callback' => $render ] + $args : $args;
	}

	/** Whether a block is about the product whose card is being printed. */
	public function is_on_card( WP_Block $block ): bool {
		return empty( $block->attributes['productId'] ) && $this->cards->current();
	}

	public function render( WP_Block $block ): void {
		$part       = $this->parts->find( $block->name );
		$attributes = new BlockAttributes( $block->attributes );
		$card       = $this->is_on_card( $block ) ? $this->cards->current() : null;
		$product    = $card->product ?? CurrentProduct::of_block( $block );
		if ( ! $part || ! $product ) {
			return;
		}

		$wrapper = get_block_wrapper_attributes();
		$print   = static function ( Card $card ) use ( $part, $attributes, $block, $wrapper ): void {
			$html = ( $part->prepare )( $attributes )( $card );
			$over = 'vitrin/card-image' === $block->name
				? implode( '', array_map( 'render_block', $block->parsed_block['innerBlocks'] ?? [] ) )
				: '';
			$html = '' === $over ? $html : "$html<div class=\"vitrin-card__overlay\">$over</div>";
			// phpcs:ignore WordPress.Security.EscapeOutput -- Escaped by WordPress and by the parts.
			echo '' === $html ? '' : "<div $wrapper>$html</div>";
		};
		if ( $card ) {
			$print( $card );
			return;
		}

		$over    = array_column( $block->parsed_block['innerBlocks'] ?? [], 'blockName' );
		$needs   = array_column( array_filter( array_map( $this->parts->find( ... ), $over ) ), 'needs' );
		$options = new CardOptions( 'blocks', array_merge( [ 'hoverImage' ], $part->needs, ...$needs ), '50vw' );
		$this->designs->offer( $options );
		$this->cards->render( [ $product ], $options, paint: $print );
	}
}
