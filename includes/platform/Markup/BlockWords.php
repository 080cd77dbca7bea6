<?php
declare(strict_types=1);

namespace Vitrin\Markup;

use Closure;

/**
 * Replaces the words of parsed blocks: those between their tags, and those in their attributes.
 *
 * @internal
 */
final class BlockWords {
	/** In a block's `metadata`: its attributes as they are stored, once they have been translated for rendering. */
	public const STORED = 'vitrinStored';

	/** The attributes that hold words. `wpml-config.xml` names the same for Vitrin's blocks. */
	public const ATTRIBUTES = [
		'vitrin/bought-together' => [ 'heading' ],
		'vitrin/collapsible'     => [ 'title' ],
		'vitrin/counter'         => [ 'prefix', 'suffix' ],
		'vitrin/menu'            => [ 'label', 'backLabel' ],
		'vitrin/popup'           => [ 'label' ],
		'vitrin/product-grid'    => [ 'heading' ],
		'vitrin/product-safety'  => [ 'heading' ],
		'vitrin/product-search'  => [ 'placeholder' ],
		'vitrin/quick-view'      => [ 'label' ],
		'vitrin/reviews'         => [ 'heading' ],
		'vitrin/size-guide'      => [ 'label' ],
		'vitrin/stock-alert'     => [ 'heading', 'buttonText' ],
		'vitrin/typing-text'     => [ 'before', 'phrases', 'after' ],
		'core/paragraph'         => [ 'placeholder' ],
	];

	/**
	 * One block, without the blocks inside it.
	 *
	 * @param array<string, mixed>    $block
	 * @param Closure(string): string $replace Gets and gives plain text.
	 * @return array<string, mixed>
	 */
	public static function replace( array $block, Closure $replace ): array {
		$in_value = static fn( mixed $value ): mixed => is_string( $value ) && '' !== $value
			? $replace( $value )
			: $value;
		foreach ( self::ATTRIBUTES[ $block['blockName'] ?? '' ] ?? [] as $name ) {
			if ( isset( $block['attrs'][ $name ] ) ) {
				$block['attrs'][ $name ] = map_deep( $block['attrs'][ $name ], $in_value );
			}
		}

		$in_html = static fn( mixed $html ): mixed => is_string( $html ) ? self::in_html( $html, $replace ) : $html;
		if ( isset( $block['innerHTML'], $block['innerContent'] ) && 'core/html' !== $block['blockName'] ) {
			$block['innerHTML']    = $in_html( $block['innerHTML'] );
			$block['innerContent'] = array_map( $in_html, $block['innerContent'] );
		}
		return $block;
	}

	/**
	 * @param array<mixed>            $blocks
	 * @param Closure(string): string $replace
	 * @return array<mixed> With the blocks inside them replaced too.
	 */
	public static function replace_all( array $blocks, Closure $replace ): array {
		foreach ( $blocks as $at => $block ) {
			$block['innerBlocks'] = self::replace_all( $block['innerBlocks'], $replace );
			$blocks[ $at ]        = self::replace( $block, $replace );
		}
		return $blocks;
	}

	/** @param Closure(string): string $replace */
	private static function in_html( string $html, Closure $replace ): string {
		return (string) preg_replace_callback(
			'/(?<=>)(\s*+)([^<>]*[^<>\s])(?=\s*+<)/',
			static function ( array $found ) use ( $replace ): string {
				$text = PlainText::title( $found[2] );
				$new  = $replace( $text );
				return $new === $text ? $found[0] : $found[1] . htmlspecialchars( $new, ENT_NOQUOTES );
			},
			$html
		);
	}
}
