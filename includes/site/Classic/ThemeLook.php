<?php
declare(strict_types=1);

namespace Vitrin\Classic;

use Vitrin\Assets\InlineScript;
use Vitrin\Markup\Contrast;
use Vitrin\Settings\Settings;

/**
 * Fits our parts to a classic theme. Its colours and width are in style sheets that only a browser can read, so
 * `src/frontend/theme-look` measures those that the owner has not set.
 *
 * @internal
 */
final class ThemeLook {
	private const COLORS = [ 'paper', 'ink', 'button' ];

	public function __construct( private readonly Settings $settings ) {}

	public function register(): void {
		// After `AssetBundles` has registered the styles, at 5.
		add_action( 'init', [ $this, 'attach' ], 6 );
		add_action( FramedPage::OPENED, [ $this, 'measure' ] );
		add_action( 'wp_footer', [ $this, 'measure' ] );
	}

	/**
	 * Classic themes' rules for every `button` and `input` would beat our classes. The style against that is a
	 * dependency of our base style, so that it loads only on pages that have something of Vitrin's.
	 */
	public function attach(): void {
		$base = wp_is_block_theme() ? null : wp_styles()->registered['vitrin-base'] ?? null;
		if ( $base ) {
			$base->deps[] = 'vitrin-classic';
			wp_add_inline_style( 'vitrin-classic', $this->chosen() );
		}
	}

	public function measure(): void {
		if ( ! wp_is_block_theme() && wp_style_is( 'vitrin-base' ) ) {
			InlineScript::print_now( 'theme-look' );
		}
	}

	private function chosen(): string {
		$css = '';
		foreach ( self::COLORS as $name ) {
			$color = '#' . trim( $this->settings->text( "classic_$name" ), '# ' );
			if ( '#' !== $color ) {
				$text = Contrast::ratio( $color, '#fff' ) >= 4.5 ? '#fff' : '#000';
				$css .= "--vitrin-$name:$color;" . ( 'button' === $name ? "--vitrin-button-text:$text;" : '' );
			}
		}
		$width = $this->settings->number( 'classic_width' );
		$css  .= $width ? "--vitrin-width:{$width}px" : '';

		return '' === $css ? '' : ":root{{$css}}";
	}
}
