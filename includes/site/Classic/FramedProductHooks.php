<?php
declare(strict_types=1);

namespace Vitrin\Classic;

use Vitrin\Blocks\BlockFinder;
use Vitrin\Commerce\TemplateHooks;

/**
 * Fires the actions that WooCommerce has around a product page. In a block theme, WooCommerce itself does that around
 * the template's blocks.
 *
 * @phpstan-import-type Parsed from BlockFinder
 *
 * @internal
 */
final class FramedProductHooks {
	/** By block, or `main` for the group around them all: the actions before it, and those after. */
	private const ACTIONS = [
		'main'                     => [
			[ 'woocommerce_before_main_content', 'woocommerce_before_single_product' ],
			[ 'woocommerce_after_single_product', 'woocommerce_after_main_content' ],
		],
		'vitrin/product-gallery'   => [ [ 'woocommerce_before_single_product_summary' ], [] ],
		'woocommerce/product-meta' => [ [ 'woocommerce_product_meta_start' ], [ 'woocommerce_product_meta_end' ] ],
		'vitrin/product-tabs'      => [ [], [ 'woocommerce_share', 'woocommerce_after_single_product_summary' ] ],
	];

	/** The template has blocks for these. */
	private const DEFAULTS = '/^woocommerce_(output_|show_product_|breadcrumb$|upsell_display$|template_single_)/';

	/** @var array<string, string> By block that is being rendered, what has been printed before it. */
	private array $before = [];

	public function register(): void {
		add_action( FramedPage::BEGUN, [ $this, 'start' ] );
	}

	public function start(): void {
		if ( is_product() ) {
			foreach ( [ 'zoom', 'lightbox', 'slider' ] as $script ) {
				remove_theme_support( "wc-product-gallery-$script" );
			}
			add_filter( 'render_block_data', [ $this, 'fire_before' ] );
			add_filter( 'render_block', [ $this, 'fire_after' ], 20, 2 );
		}
	}

	/**
	 * @param Parsed $block
	 * @return Parsed
	 */
	public function fire_before( array $block ): array {
		$place = self::place( $block );
		if ( isset( self::ACTIONS[ $place ] ) ) {
			$this->before[ $place ] = self::output( self::ACTIONS[ $place ][0] );
		}
		return $block;
	}

	/** @param Parsed $block */
	public function fire_after( mixed $html, array $block ): mixed {
		$place = self::place( $block );

		return isset( $this->before[ $place ] ) && is_string( $html )
			? $this->before[ $place ] . $html . self::output( self::ACTIONS[ $place ][1] )
			: $html;
	}

	/** @param Parsed $block */
	private static function place( array $block ): string {
		return match ( true ) {
			'main' === ( $block['attrs']['tagName'] ?? '' ) => 'main',
			! empty( $block['attrs']['productId'] ) => '',
			default => (string) $block['blockName'],
		};
	}

	/** @param list<non-empty-string> $actions Each fires once, whatever the template repeats. */
	private static function output( array $actions ): string {
		$due  = array_values( array_filter( $actions, static fn( string $name ): bool => ! did_action( $name ) ) );
		$html = TemplateHooks::without( $due, self::DEFAULTS, static fn(): string => TemplateHooks::output( ...$due ) );

		return '' === $html ? '' : "<div class=\"vitrin-page__hooks\">$html</div>";
	}
}
