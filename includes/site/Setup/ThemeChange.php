<?php
declare(strict_types=1);

namespace Vitrin\Setup;

use RuntimeException;
use Vitrin\Patterns\PatternLibrary;
use Vitrin\Patterns\ShopTemplatePart;
use Vitrin\Storage\Faults;
use Vitrin\Storage\Lock;

/**
 * Takes the applied parts along to a new theme, with the owner's edits. The header and the footer stay behind, since
 * those are what a theme is chosen for.
 *
 * @internal
 */
final class ThemeChange {
	private const PARTS = [ 'home', 'shop', 'product', 'checkout' ];

	public function __construct( private readonly StorefrontSetup $storefront ) {}

	public function register(): void {
		add_action( 'after_switch_theme', [ $this, 'follow' ] );
	}

	public function follow(): void {
		Lock::run( StorefrontSetup::LOCK, fn() => array_map( $this->carry( ... ), self::PARTS ) );
	}

	private function carry( string $name ): void {
		$record = ( new SetupJournal() )->all()[ $name ] ?? null;
		$part   = OfferedParts::all()[ $name ];
		if ( ! $record || '' !== $record['pending'] . $part->obstacle || $this->storefront->was_applied( $name ) ) {
			return;
		}
		$before = new TemplateSwap( $record['theme'] );
		if ( 'home' === $name ? ! FrontPage::is( $record['page'] ) : ! $before->filled( $record['slots'] ) ) {
			return;
		}
		try {
			$was_classic = ClassicTemplates::THEME === $record['theme'];
			$this->storefront->apply( $part, self::reshaped( $before->edited( $record['slots'] ), $was_classic ) );
		} catch ( RuntimeException ) {
			Faults::report( 'apply_undone', $part->title );
		}
	}

	/**
	 * @param array<string, string> $edited By slug.
	 * @return array<string, string> By the slugs of the current theme.
	 */
	private static function reshaped( array $edited, bool $was_classic ): array {
		$shop_list = $edited[ ShopTemplatePart::SLUG ] ?? null;
		if ( ! wp_is_block_theme() ) {
			if ( null !== $shop_list ) {
				$edited[ ClassicTemplates::SHOP ] ??= PatternLibrary::content( 'product-archive' );
			}
			$reshape = static fn( string $template ): string => TemplateShapes::for_classic( $template, $shop_list );
			return array_map( $reshape, $edited );
		}
		if ( ! $was_classic ) {
			return array_map( TemplateShapes::for_other_theme( ... ), $edited );
		}

		$shaped = array_map( TemplateShapes::for_block_theme( ... ), $edited );

		[ $shop, $shop_list ] = $shaped[ ClassicTemplates::SHOP ] ?? [ null, null ];
		return array_filter(
			array_fill_keys( PatternLibrary::ARCHIVES, $shop ) + [
				'product-search-results'  => $shop ? TemplateShapes::for_search( $shop ) : null,
				ShopTemplatePart::SLUG    => $shop_list,
				ClassicTemplates::PRODUCT => $shaped[ ClassicTemplates::PRODUCT ][0] ?? null,
			]
		);
	}
}
