<?php
declare(strict_types=1);

namespace Vitrin\Tracking;

/**
 * A hidden element that carries data to `src/tracking/collector.ts`.
 *
 * @internal
 */
final class TrackingMarker {
	/**
	 * A marker for a product in a list. It is reported when the element around it is seen.
	 *
	 * @param array<string, mixed> $item
	 */
	public static function item( array $item ): string {
		return self::html( 'item', $item );
	}

	/** @param array<string, mixed> $event It is reported as soon as it is in the page. */
	public static function event( array $event ): string {
		return self::html( 'event', $event );
	}

	/** @param array<string, mixed> $data */
	private static function html( string $kind, array $data ): string {
		$flags = JSON_HEX_TAG | JSON_HEX_AMP | JSON_HEX_APOS | JSON_HEX_QUOT;
		$json  = wp_json_encode( $data, $flags | JSON_UNESCAPED_SLASHES | JSON_UNESCAPED_UNICODE );

		return "<span hidden data-vitrin-$kind='$json'></span>";
	}
}
