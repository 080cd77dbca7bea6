<?php
declare(strict_types=1);

namespace Vitrin\CardBlocks;

use Vitrin\Blocks\BlockAttributes;
use Vitrin\Blocks\BlockFinder;
use Vitrin\Catalog\Card;
use WP_Block;
use WP_Block_Type_Registry;

/**
 * Turns a card's blocks into steps, once for a list. WordPress renders what is the same on every card, wrappers and
 * styles included, and only what shows the product is left to do for each.
 *
 * @phpstan-import-type Parsed from BlockFinder
 * @phpstan-import-type Painter from CardPart
 * @phpstan-type Step string|CardHooks|Painter
 *
 * @internal
 */
final class DesignCompiler {
	/** Stands for a block's content, and for each of its inner blocks, while it is rendered. */
	private const GAP = '<!--vitrin-gap-->';

	/** These may show the product without asking for it as context. */
	private const OPAQUE = [ 'core/shortcode', 'core/block', 'core/pattern', 'core/template-part' ];

	private const TITLE = 'vitrin/card-title';
	private const PRICE = 'vitrin/card-price';

	/** @var array<string, true> The title and the price, until their hooks have a place. */
	private array $unplaced = [];

	public function __construct( private readonly CardParts $parts ) {}

	/** @param array<Parsed> $blocks */
	public function compile( array $blocks ): CardDesign {
		$this->unplaced = array_fill_keys( [ self::TITLE, self::PRICE ], true );

		$steps = $this->each( $blocks, false );
		// Other plugins print texts that the law demands on these, so they fire on a card without those parts too.
		$steps = $this->with_hooks( $steps, array_keys( $this->unplaced ), true );
		$parts = array_filter( array_map( $this->parts->find( ... ), self::names( $blocks ) ) );
		$needs = array_column( $parts, 'needs' );

		return new CardDesign( $steps, array_values( array_unique( array_merge( ...$needs ) ) ) );
	}

	/**
	 * @param array<Parsed> $blocks
	 * @return list<Step>
	 */
	private function each( array $blocks, bool $is_in_row ): array {
		return array_merge( ...array_map( fn( array $block ): array => $this->placed( $block, $is_in_row ), $blocks ) );
	}

	/**
	 * @param Parsed $block
	 * @param bool   $is_in_row What plugins print would squeeze a row or cover a picture, so it goes after those.
	 * @return list<Step>
	 */
	private function placed( array $block, bool $is_in_row ): array {
		$steps = $this->steps( $block, $is_in_row || self::is_row( $block ) );

		return $is_in_row ? $steps : $this->with_hooks( $steps, self::names( [ $block ] ), false );
	}

	/**
	 * @param list<Step>   $steps
	 * @param list<string> $names Of the blocks in them.
	 * @return list<Step>
	 */
	private function with_hooks( array $steps, array $names, bool $is_last ): array {
		$due            = array_intersect_key( $this->unplaced, array_flip( $names ) );
		$this->unplaced = array_diff_key( $this->unplaced, $due );
		if ( isset( $due[ self::TITLE ] ) ) {
			$steps = $is_last ? [ ...$steps, CardHooks::BeforeTitle ] : [ CardHooks::BeforeTitle, ...$steps ];
			$steps = [ ...$steps, CardHooks::AfterTitle ];
		}
		return isset( $due[ self::PRICE ] ) ? [ ...$steps, CardHooks::AfterPrice ] : $steps;
	}

	/**
	 * @param Parsed $block
	 * @return list<Step>
	 */
	private function steps( array $block, bool $is_row ): array {
		$part     = empty( $block['attrs']['productId'] ) ? $this->parts->find( $block['blockName'] ) : null;
		$for_each = [ static fn(): string => self::render_anew( $block ) ];

		if ( $part ) {
			$paint  = ( $part->prepare )( new BlockAttributes( $block['attrs'] ) );
			$pieces = explode( self::GAP, self::wrapper( $block ) );
			if ( 2 !== count( $pieces ) ) {
				// It is hidden.
				return [];
			}
			[ $open, $close ] = $pieces;
			$over             = 'vitrin/card-image' === $block['blockName'] ? $block['innerBlocks'] : [];
			$whole            = static function ( Card $card ) use ( $paint, $open, $close ): string {
				$html = $paint( $card );
				return '' === $html ? '' : $open . $html . $close;
			};
			return $over
				? [
					$open,
					$paint,
					'<div class="vitrin-card__overlay">',
					...$this->each( $over, $is_row ),
					"</div>$close",
				]
				: [ $whole ];
		}
		if ( self::varies( $block ) ) {
			return $for_each;
		}
		if ( ! self::has_varying( $block['innerBlocks'] ) ) {
			return [ render_block( $block ) ];
		}

		$gaps   = array_fill( 0, count( $block['innerBlocks'] ), parse_blocks( self::GAP )[0] );
		$pieces = explode( self::GAP, render_block( [ 'innerBlocks' => $gaps ] + $block ) );
		if ( count( $pieces ) !== count( $gaps ) + 1 ) {
			return $for_each;
		}
		$steps = [ $pieces[0] ];
		foreach ( array_values( $block['innerBlocks'] ) as $at => $child ) {
			$steps = [ ...$steps, ...$this->placed( $child, $is_row ), $pieces[ $at + 1 ] ];
		}
		return $steps;
	}

	/** @param Parsed $block Rendered by WordPress with all its supports, around a gap. */
	private static function wrapper( array $block ): string {
		// phpcs:ignore WordPress.NamingConventions.PrefixAllGlobals -- As `render_block()` does.
		$shell = new WP_Block( apply_filters( 'render_block_data', $block, $block, null ) );
		if ( $shell->block_type ) {
			$shell->block_type                  = clone $shell->block_type;
			$shell->block_type->render_callback = static fn(): string =>
				'<div ' . get_block_wrapper_attributes() . '>' . self::GAP . '</div>';
		}
		return $shell->render();
	}

	/** @param Parsed $block */
	private static function render_anew( array $block ): string {
		// WordPress takes the context from the global post, which is the card's product.
		$html = render_block( $block );

		return 'core/shortcode' === $block['blockName'] ? do_shortcode( shortcode_unautop( $html ) ) : $html;
	}

	/** @param Parsed $block Whether it may differ from product to product, apart from its inner blocks. */
	private static function varies( array $block ): bool {
		$name = $block['blockName'];
		$type = WP_Block_Type_Registry::get_instance()->get_registered( (string) $name );

		return null !== $name && (
			! str_starts_with( $name, 'core/' )
			|| in_array( $name, self::OPAQUE, true )
			|| in_array( 'postId', $type->uses_context ?? [], true )
			|| ! empty( $block['attrs']['metadata']['bindings'] )
		);
	}

	/** @param array<Parsed> $blocks */
	private static function has_varying( array $blocks ): bool {
		return (bool) array_filter(
			$blocks,
			static fn( array $block ): bool => self::varies( $block ) || self::has_varying( $block['innerBlocks'] )
		);
	}

	/** @param Parsed $block */
	private static function is_row( array $block ): bool {
		$layout = (array) ( $block['attrs']['layout'] ?? [] );

		return 'core/group' !== $block['blockName']
			|| 'grid' === ( $layout['type'] ?? '' )
			|| ( 'flex' === ( $layout['type'] ?? '' ) && 'vertical' !== ( $layout['orientation'] ?? '' ) );
	}

	/**
	 * @param array<Parsed> $blocks
	 * @return list<string> Theirs, and those of all inside them.
	 */
	private static function names( array $blocks ): array {
		$of = static fn( array $block ): array =>
			[ (string) $block['blockName'], ...self::names( $block['innerBlocks'] ) ];

		return array_merge( ...array_map( $of, array_values( $blocks ) ) );
	}
}
