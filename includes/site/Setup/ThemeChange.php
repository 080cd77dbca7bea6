<?php
declare(strict_types=1);

namespace Vitrin\Setup;

use RuntimeException;
use Vitrin\Patterns\PatternLibrary;
use Vitrin\Patterns\ShopTemplatePart;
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
		try {
			Lock::run( StorefrontSetup::LOCK, fn() => array_map( $this->carry( ... ), self::PARTS ) );
		} catch ( RuntimeException ) {
			// This may be a visitor's request. The next one tries to finish the swap.
			StorefrontSetup::unsettle();
		}
	}

	/** Only the templates move. The part's page and settings stay as they are. */
	private function carry( string $name ): void {
		$journal = new SetupJournal();
		$record  = $journal->all()[ $name ] ?? null;
		$part    = OfferedParts::all()[ $name ];
		if ( ! $record || '' !== $record['pending'] . $part->obstacle || $this->storefront->was_applied( $name ) ) {
			return;
		}
		$old = new TemplateSwap( $record['theme'] );
		if ( 'home' === $name ? ! FrontPage::is( $record['page'] ) : ! $old->filled( $record['slots'] ) ) {
			return;
		}
		$edited = self::reshaped( $old->edited( $record['slots'] ), ClassicTemplates::THEME === $record['theme'] );
		$old->swap_out( $record['slots'], $record['theirs'] );

		$new    = new TemplateSwap( ClassicTemplates::theme() );
		$slots  = array_keys( $part->templates );
		$record = [
			'theme'  => ClassicTemplates::theme(),
			'slots'  => $slots,
			'theirs' => $new->in_use( $slots ),
			'paused' => false,
		] + $record;
		$journal->note( $name, [ 'pending' => 'swap' ] + $record );
		$new->swap_in( $slots, $record['theirs'] );
		$new->fill( $part->templates, $edited );
		$journal->note( $name, $record );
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
