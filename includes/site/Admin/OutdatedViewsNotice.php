<?php
declare(strict_types=1);

namespace Vitrin\Admin;

use Vitrin\Markup\View;
use Vitrin\Settings\Settings;

/**
 * Tells the owner which copies of Vitrin's views are passed over as outdated, for as long as there are any.
 *
 * @internal
 */
final class OutdatedViewsNotice {
	private const SCREENS = [ 'dashboard', 'plugins', 'themes', 'settings_page_vitrin' ];

	public function register(): void {
		add_action( 'admin_notices', [ $this, 'explain' ] );
	}

	public function explain(): void {
		if (
			! in_array( get_current_screen()?->id, self::SCREENS, true ) || ! current_user_can( Settings::capability() )
		) {
			return;
		}
		$paths = implode( '</code><br><code>', array_map( 'esc_html', self::copies() ) );
		if ( '' !== $paths ) {
			wp_admin_notice( esc_html( self::advice() ) . "</p><p><code>$paths</code>", [ 'type' => 'warning' ] );
		}
	}

	/** @return list<string> The outdated copies' paths, from WordPress's folder. */
	public static function copies(): array {
		$files = array_map( static fn( string $name ): ?string => ( new View( $name ) )->outdated_copy, View::names() );

		return array_values( str_replace( ABSPATH, '', array_filter( $files ) ) );
	}

	public static function advice(): string {
		return __( 'These files are copies of older Vitrin templates and would no longer work, so Vitrin’s own are shown instead. Copy each again from Vitrin’s “templates” folder, and redo your changes.', 'vitrin' );
	}
}
