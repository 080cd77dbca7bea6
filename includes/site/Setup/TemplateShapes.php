<?php
declare(strict_types=1);

namespace Vitrin\Setup;

use Vitrin\Blocks\BlockFinder;
use Vitrin\Patterns\PatternLibrary;
use Vitrin\Patterns\ShopTemplatePart;

/**
 * Turns a template from a block theme's shape into a classic theme's, and back. The first has the header, the footer
 * and the shop's list as template parts. The second is only what goes between the header and the footer, in one piece.
 *
 * @phpstan-import-type Parsed from BlockFinder
 *
 * @internal
 */
final class TemplateShapes {
	/** The class of the group that stands for the shop's template part. */
	private const LIST_CLASS = 'vitrin-shop-list';

	private const PART = 'core/template-part';

	/** @param string|null $shop_list The blocks of the shop's template part, if they are not the pattern's. */
	public static function for_classic( string $template, ?string $shop_list = null ): string {
		$shop_list ??= PatternLibrary::content( ShopTemplatePart::PATTERN );

		$replace = static fn( array $block ): ?string => match ( true ) {
			null !== self::area( $block ) => '',
			self::is_shop_list( $block ) => sprintf(
				'<!-- wp:group {"align":"wide","className":"%1$s","layout":{"type":"default"}} --><div class="wp-block-group alignwide %1$s">%2$s</div><!-- /wp:group -->',
				self::LIST_CLASS,
				$shop_list
			),
			default => null,
		};
		return trim( self::replaced( $template, $replace ) );
	}

	/** @return array{string, string|null} The template, and the blocks of the shop's template part if it had them. */
	public static function for_block_theme( string $classic ): array {
		$shop_list = null;
		$extract   = static function ( array $block ) use ( &$shop_list ): ?string {
			$classes = $block['attrs']['className'] ?? '';
			if ( null !== $shop_list || ! is_string( $classes ) || ! str_contains( $classes, self::LIST_CLASS ) ) {
				return null;
			}
			$shop_list = serialize_blocks( $block['innerBlocks'] );
			return '<!-- wp:template-part {"slug":"' . ShopTemplatePart::SLUG . '","align":"wide"} /-->';
		};
		$body      = self::replaced( $classic, $extract );

		return [ self::part( 'header' ) . "\n\n$body\n\n" . self::part( 'footer' ), $shop_list ];
	}

	/** Another block theme's template, with the current theme's header and footer. */
	public static function for_other_theme( string $template ): string {
		$replace = static function ( array $block ): ?string {
			$area = self::area( $block );
			unset( $block['attrs']['theme'] );
			return self::PART === $block['blockName']
				? ( $area ? self::part( $area ) : serialize_block( $block ) )
				: null;
		};
		return self::replaced( $template, $replace );
	}

	/** The shop's template, with the heading of a search. */
	public static function for_search( string $template ): string {
		$replace = static fn( array $block ): ?string => match ( $block['blockName'] ) {
			'core/query-title' => serialize_block( [ 'attrs' => [ 'type' => 'search' ] + $block['attrs'] ] + $block ),
			'core/term-description' => '',
			default => null,
		};
		return self::replaced( $template, $replace );
	}

	/** @param array<mixed> $block */
	private static function is_shop_list( array $block ): bool {
		return self::PART === $block['blockName'] && ShopTemplatePart::SLUG === ( $block['attrs']['slug'] ?? '' );
	}

	private static function part( string $area ): string {
		$slug = OfferedParts::slug_of( $area );

		return sprintf( '<!-- wp:template-part {"slug":"%s","tagName":"%s"} /-->', $slug, $area );
	}

	/**
	 * @param array<mixed> $block
	 * @return string|null `header` or `footer`, if it is that template part.
	 */
	private static function area( array $block ): ?string {
		$names = (string) wp_json_encode( wp_array_slice_assoc( $block['attrs'], [ 'tagName', 'area', 'slug' ] ) );

		return self::PART === $block['blockName'] && preg_match( '/header|footer/', $names, $area ) ? $area[0] : null;
	}

	/** @param callable(Parsed): ?string $replace Gives a block's new markup, or null to keep it. */
	private static function replaced( string $markup, callable $replace ): string {
		return serialize_blocks( self::walk( parse_blocks( $markup ), $replace ) );
	}

	/**
	 * @param array<Parsed>             $blocks
	 * @param callable(Parsed): ?string $replace
	 * @return array<Parsed>
	 */
	private static function walk( array $blocks, callable $replace ): array {
		foreach ( $blocks as $at => $block ) {
			$new           = $replace( $block );
			$blocks[ $at ] = null === $new
				? [ 'innerBlocks' => self::walk( $block['innerBlocks'], $replace ) ] + $block
				: [ 'innerContent' => [ $new ] ] + parse_blocks( ' ' )[0];
		}
		return $blocks;
	}
}
