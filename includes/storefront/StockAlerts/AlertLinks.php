<?php
declare(strict_types=1);

namespace Vitrin\StockAlerts;

use Vitrin\Languages\Languages;

/**
 * The addresses that `AlertPage` answers, in the current language.
 *
 * @internal
 */
final class AlertLinks {
	public const PARAM = 'vitrin-alert';

	public static function sign_up(): string {
		return self::to( 'new' );
	}

	public static function confirm( string $token ): string {
		return self::to( "confirm-$token" );
	}

	public static function unsubscribe( string $token ): string {
		return self::to( "stop-$token" );
	}

	private static function to( string $page ): string {
		return add_query_arg( self::PARAM, $page, Languages::home_url() );
	}
}
