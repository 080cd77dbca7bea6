<?php
declare(strict_types=1);

namespace Vitrin\CardBlocks;

use Vitrin\Assets\FeatureLoader;
use Vitrin\Blocks\BlockFinder;
use Vitrin\Catalog\CardOptions;
use Vitrin\Product\QuickView;
use Vitrin\Storage\StoredValue;

/**
 * Gives a list its design: its own blocks, or else the shop's card.
 *
 * @phpstan-import-type Parsed from BlockFinder
 *
 * @internal
 */
final class CardDesigns {
	/** The shop's card, as block markup. It is an option so that it costs no query, and outlives the theme. */
	public const OPTION = 'vitrin_card';

	private ?CardDesign $of_shop = null;
	private string $compiled     = '';

	public function __construct(
		private readonly CardParts $parts,
		private readonly QuickView $quick_view,
		private readonly FeatureLoader $loader,
	) {}

	public static function stored(): string {
		$stored = StoredValue::is_loaded( self::OPTION ) ? get_option( self::OPTION ) : '';

		return is_string( $stored ) ? $stored : '';
	}

	/** @param array<Parsed> $blocks */
	public function of( array $blocks ): ?CardDesign {
		$blocks = array_values( array_filter( $blocks, static fn( array $it ): bool => null !== $it['blockName'] ) );
		if ( ! $blocks ) {
			return null;
		}
		array_map( 'wp_enqueue_style', [ 'vitrin-card', 'vitrin-card-blocks' ] );

		return ( new DesignCompiler( $this->parts ) )->compile( $blocks );
	}

	public function of_shop(): ?CardDesign {
		if ( self::stored() !== $this->compiled ) {
			$this->compiled = self::stored();
			$this->of_shop  = $this->of( parse_blocks( $this->compiled ) );
		}
		return $this->of_shop;
	}

	/** Has the page load the scripts that such cards need, for cards that come later too. */
	public function offer( CardOptions $options ): void {
		$features = [
			'button'   => [ 'cart' ],
			'sizes'    => [ 'card-sizes' ],
			'swatches' => [ 'card-swatches' ],
			'wishlist' => [ 'cart', 'wishlist' ],
		];
		foreach ( $features as $part => $needed ) {
			array_map( $this->loader->need( ... ), $options->shows( $part ) ? $needed : [] );
		}
		if ( $options->shows( 'quickView' ) ) {
			$this->quick_view->offer();
		}
	}
}
